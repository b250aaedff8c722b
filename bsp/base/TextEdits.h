#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace squall {

struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// Changes to a text, all given by their offsets in the original, so that everything else keeps its bytes.
class TextEdits {
public:
    /// The text must outlive this.
    explicit TextEdits(std::string_view text) : text_(text) {}

    void replace(TextSpan span, std::string replacement);
    /// Insertions at one offset keep their order.
    void insert(std::size_t at, std::string addition) { replace({at, at}, std::move(addition)); }
    /// Removes the span, and its line too if nothing else is on it, or else the space before it.
    void removeWithLine(TextSpan span);

    std::string result() const;

private:
    struct Edit {
        TextSpan span;
        std::string replacement;
    };

    std::string_view text_;
    std::vector<Edit> edits_;
};

/// The spaces and tabs that start the line holding offset `at`. Empty if anything else comes before `at` on that line.
std::string_view indentBefore(std::string_view text, std::size_t at);

} // namespace squall
