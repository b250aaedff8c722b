#include "weather/fgd/FgdTokens.h"

#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <utility>

namespace squall::weather {
namespace {

bool isFgdMark(char c) {
    return std::string_view("@=:,+()[]{}\"").find(c) != std::string_view::npos;
}

/// Newer editors read \" as a quote, and older ones have paths that end in a backslash. The other quotes on the line
/// tell which this is: after an escape one is left over to close the string.
bool isEscapedQuote(std::string_view text, std::size_t quote) {
    if (text[quote - 1] != '\\') {
        return false;
    }
    constexpr std::size_t farthest = 1024;
    const std::string_view ahead = text.substr(quote, farthest);
    bool isOdd = false;
    for (std::size_t at = 1; at < ahead.size() && ahead[at] != '\n' && ahead[at] != '\r'; ++at) {
        isOdd = isOdd != (ahead[at] == '"' && ahead[at - 1] != '\\');
    }
    return isOdd;
}

} // namespace

bool FgdToken::isWord() const {
    return !text.empty() && !isFgdMark(text.front());
}

FgdTokens::FgdTokens(std::string_view text, std::string_view fileName)
    : text_(text), fileName_(fileName), next_(read(0)) {}

FgdToken FgdTokens::take() {
    takenEnd_ = next_.span.end;
    return std::exchange(next_, read(takenEnd_));
}

bool FgdTokens::takeIf(char mark) {
    return next_.is(mark) && !take().isEnd();
}

void FgdTokens::fail(std::size_t at, const Text& cause) const {
    throw Error(fileName_, Text::tr("Line {}: {}", lineNumberAt(text_, at), cause));
}

FgdToken FgdTokens::read(std::size_t at) const {
    const auto startsComment = [&](std::size_t place) { return text_.substr(place).starts_with("//"); };
    while (const std::size_t skipped = startsComment(at) ? std::min(text_.find_first_of("\r\n", at), text_.size()) - at
                                                         : blankLength(text_.substr(at))) {
        at += skipped;
    }
    std::size_t end = at;
    if (at < text_.size() && isFgdMark(text_[at])) {
        end = text_[at] == '"' ? stringEnd(at) : at + 1;
    } else {
        while (end < text_.size() && !isFgdMark(text_[end]) && !startsComment(end) &&
               blankLength(text_.substr(end)) == 0) {
            end += characterLength(text_.substr(end));
        }
    }
    return {text_.substr(at, end - at), {at, end}};
}

std::size_t FgdTokens::stringEnd(std::size_t begin) const {
    std::size_t quote = begin;
    do {
        quote = text_.find('"', quote + 1);
        if (quote == std::string_view::npos) {
            fail(begin, Text::tr("A string is never closed. The file may be cut short."));
        }
    } while (isEscapedQuote(text_, quote));
    return quote + 1;
}

} // namespace squall::weather
