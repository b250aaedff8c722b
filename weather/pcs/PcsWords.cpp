#include "weather/pcs/PcsWords.h"

#include "bsp/base/Strings.h"
#include "weather/model/Fields.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace squall::weather {
namespace {

bool hasDigitAt(std::string_view line, std::size_t at) {
    return at < line.size() && line[at] >= '0' && line[at] <= '9';
}

bool startsLineComment(std::string_view rest) {
    return rest.starts_with("//") || rest.starts_with('#') || rest.starts_with(';');
}

/// Word processors turn quotes into typographic ones. The single bytes are those of the Windows code pages.
bool isQuote(std::string_view character) {
    static constexpr std::array<std::string_view, 17> quotes = {
        "\"", "'", "`", "“", "”", "„", "‘", "’", "«", "»", "\x84", "\x91", "\x92", "\x93", "\x94", "\xAB", "\xBB"};
    return std::ranges::find(quotes, character) != quotes.end();
}

/// The length of the blank, quote or punctuation at this place, or 0. Commas and apostrophes inside a number are none.
std::size_t separatorLength(std::string_view line, std::size_t at) {
    const std::string_view character = line.substr(at, characterLength(line.substr(at)));
    if (at > 0 && hasDigitAt(line, at + character.size())) {
        const bool followsDigit = hasDigitAt(line, at - 1);
        if ((character == "," && (followsDigit || line[at - 1] == '-' || line[at - 1] == ' ')) ||
            ((character == "'" || character == "’") && followsDigit)) {
            return 0;
        }
    }
    const bool isPunctuation = std::string_view("=:,{}()").find(character.front()) != std::string_view::npos ||
                               character == "：" || character == "＝";
    return isPunctuation || isQuote(character) || blankLength(character) > 0 ? character.size() : 0;
}

/// Whether a text starts with a key and ends with a digit.
bool looksLikeSetting(std::string_view text) {
    text = trimmed(text);
    return findPcsField(text.substr(0, text.find_first_of(" \t=:"))) != nullptr && hasDigitAt(text, text.size() - 1);
}

/// In "drips 800; mode 1;" the semicolons start no comment. With only one, as in "drips 800; mode 1", they do.
bool isListOfSettings(std::string_view line) {
    if (std::ranges::count(line, ';') < 2) {
        return false;
    }
    while (looksLikeSetting(line.substr(0, line.find(';')))) {
        line.remove_prefix(std::min(line.find(';'), line.size() - 1) + 1);
    }
    return trimmed(line).empty();
}

/// Whether the double quote at this place groups a word. Those that a spreadsheet puts around a whole line do not.
bool opensQuotedWord(const PcsLine& line, std::size_t at) {
    const std::size_t close = line.text[at] == '"' ? line.text.find('"', at + 1) : std::string_view::npos;
    return close != std::string_view::npos &&
           !(line.words.empty() && looksLikeSetting(TextSpan{at + 1, close}.of(line.text)));
}

/// `quote` is where the quote just before the word starts, or the word's own start.
PcsWord readBareWord(std::string_view line, std::size_t begin, std::size_t quote) {
    std::size_t end = begin;
    while (end < line.size() && separatorLength(line, end) == 0 && !startsLineComment(line.substr(end)) &&
           (end == begin || !line.substr(end).starts_with("/*"))) {
        end += characterLength(line.substr(end));
    }
    const std::string_view next = line.substr(end, end < line.size() ? characterLength(line.substr(end)) : 0);
    return {{begin, end}, {quote, end + (isQuote(next) ? next.size() : 0)}};
}

/// `mayOpenComment` is false past the file's last "*/", where "/*" only ends its own line.
void findWords(PcsLine& line, bool& isInComment, bool mayOpenComment) {
    const std::string_view text = line.text;
    const bool isList = isListOfSettings(text);
    line.touchesBlockComment = isInComment;
    std::optional<std::size_t> quote;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        const std::optional<std::size_t> quoteBefore = std::exchange(quote, std::nullopt);
        if (isInComment || rest.starts_with("/*")) {
            const std::size_t close = text.find("*/", isInComment ? at : at + 2);
            line.touchesBlockComment = true;
            isInComment = close == std::string_view::npos && mayOpenComment;
            at = close == std::string_view::npos ? text.size() : close + 2;
        } else if (isList && rest.starts_with(';')) {
            ++at;
        } else if (startsLineComment(rest)) {
            return;
        } else if (opensQuotedWord(line, at)) {
            const std::size_t close = text.find('"', at + 1);
            line.words.push_back({{at + 1, close}, {at, close + 1}});
            at = close + 1;
        } else if (const std::size_t length = separatorLength(text, at)) {
            quote = isQuote(rest.substr(0, length)) ? std::optional(at) : std::nullopt;
            at += length;
        } else {
            at = line.words.emplace_back(readBareWord(text, at, quoteBefore.value_or(at))).whole.end;
        }
    }
}

/// CR CR LF is what a second conversion to Windows line ends leaves.
std::size_t lineEndLength(std::string_view rest) {
    if (rest.starts_with("\r\r\n")) {
        return 3;
    }
    return rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1);
}

} // namespace

std::vector<PcsLine> splitPcs(std::string_view text) {
    const std::size_t lastClose = text.rfind("*/");
    std::vector<PcsLine> lines;
    bool isInComment = false;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
        PcsLine& line = lines.emplace_back();
        line.text = text.substr(at, end - at);
        line.end = text.substr(end, lineEndLength(text.substr(end)));
        findWords(line, isInComment, lastClose != std::string_view::npos && lastClose > end);
        at = end + line.end.size();
    }
    return lines;
}

} // namespace squall::weather
