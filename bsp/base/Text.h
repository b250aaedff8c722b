#pragma once

#include <fmt/core.h>
#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

namespace squall {

/// A message for people. It keeps its English pattern and its arguments, and is translated each time it is shown, so a
/// stored message follows a change of language. Qt's lupdate collects every Text::tr and Text::trn, so the modules
/// without Qt are translated too.
class Text {
public:
    /// What a translation is looked up by.
    struct Source {
        std::string_view english;
        /// `singular` and `count` are set only for a message that has plural forms.
        std::string_view singular;
        std::int64_t count = -1;
    };

    /// Returns the translated pattern, or an empty string if there is none.
    using Translator = std::string (*)(const Source& source);
    static void setTranslator(Translator translator);

    Text() = default;

    /// An argument may itself be a Text. Bytes from a file must go through displayText first.
    template <typename... Args>
    static Text tr(fmt::format_string<const Args&...> english, const Args&... args) {
        return make([source = Source{viewOf(english)}] { return translate(source); }, args...);
    }

    /// A message whose wording depends on `count`. The count is not itself an argument of the patterns.
    template <typename... Args>
    static Text trn(fmt::format_string<const Args&...> plural, fmt::format_string<const Args&...> singular,
                    std::int64_t count, const Args&... args) {
        return make([source = Source{viewOf(plural), viewOf(singular), count}] { return translate(source); }, args...);
    }

    /// Puts the arguments together by a pattern that has no words to translate, such as "{}: {}".
    template <typename... Args>
    static Text compose(fmt::format_string<const Args&...> pattern, const Args&... args) {
        return make([view = viewOf(pattern)] { return view; }, args...);
    }

    bool empty() const { return !render_; }
    /// The message in UTF-8, in the language that is in use now.
    std::string str() const { return render_ ? render_() : std::string(); }

private:
    /// A string is copied, since the message outlives it.
    template <typename T>
    using Owned = std::conditional_t<std::is_convertible_v<const T&, std::string_view>, std::string, T>;

    template <typename Pattern, typename... Args>
    static Text make(const Pattern& pattern, const Args&... args) {
        Text text;
        text.render_ = [pattern, ... owned = Owned<Args>(args)] {
            return fmt::vformat(pattern(), fmt::make_format_args(owned...));
        };
        return text;
    }

    static std::string_view viewOf(fmt::string_view pattern) { return {pattern.data(), pattern.size()}; }
    static std::string translate(const Source& source);

    std::function<std::string()> render_;
};

/// Two sentences with a space between them. Either may be empty.
Text joined(const Text& first, const Text& second);

} // namespace squall

template <>
struct fmt::formatter<squall::Text> : fmt::formatter<fmt::string_view> {
    auto format(const squall::Text& text, fmt::format_context& context) const {
        return fmt::formatter<fmt::string_view>::format(text.str(), context);
    }
};
