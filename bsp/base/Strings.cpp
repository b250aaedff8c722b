#include "bsp/base/Strings.h"

#include "bsp/base/Encoding.h"

#include <algorithm>

namespace squall {

namespace {

char lowerAscii(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerAscii);
    return lower;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerAscii, lowerAscii);
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool isControlCode(char byte) {
    return static_cast<unsigned char>(byte) < ' ' && byte != '\t' && byte != '\r' && byte != '\n';
}

std::string_view withoutPadding(std::string_view text) {
    return text.substr(0, text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
}

bool isBinary(std::string_view text) {
    text = withoutPadding(text);
    return std::ranges::count_if(text, isControlCode) > 2 + std::ssize(text) / 20;
}

std::string_view lineEndOf(std::string_view text, std::string_view fallback) {
    const std::size_t at = text.find_first_of("\r\n");
    if (at == std::string_view::npos) {
        return fallback;
    }
    if (text[at] == '\n') {
        return "\n";
    }
    const std::size_t after = text.find_first_not_of('\r', at);
    return after != std::string_view::npos && text[after] == '\n' ? "\r\n" : "\r";
}

int lineNumberAt(std::string_view text, std::size_t offset) {
    return static_cast<int>(std::ranges::count(text.substr(0, offset), lineEndOf(text, "\n").back())) + 1;
}

std::size_t characterLength(std::string_view text) {
    return firstCharacter(text).length;
}

std::size_t blankLength(std::string_view text) {
    if (text.empty()) {
        return 0;
    }
    const auto [c, length] = firstCharacter(text);
    const bool isBlank = c <= ' ' || c == 0xA0 || (c >= 0x2000 && c <= 0x200F) || (c >= 0x2028 && c <= 0x202F) ||
                         c == 0x205F || c == 0x2060 || c == 0x3000 || c == 0xFEFF;
    return isBlank ? length : 0;
}

std::string_view withoutLeadingBlanks(std::string_view text) {
    while (const std::size_t length = blankLength(text)) {
        text.remove_prefix(length);
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    text = withoutLeadingBlanks(text);
    std::size_t end = 0;
    for (std::size_t at = 0; at < text.size();) {
        const bool isBlank = blankLength(text.substr(at)) > 0;
        at += characterLength(text.substr(at));
        end = isBlank ? end : at;
    }
    return text.substr(0, end);
}

std::size_t findSeparator(std::string_view path, std::string_view separators) {
    for (std::size_t start = 0;;) {
        const std::size_t at = path.find_first_of(separators, start);
        if (at == std::string_view::npos) {
            return at;
        }
        const std::string_view part = path.substr(start, at + 1 - start);
        if (isAscii(part) || decodeText(part).ends_with(static_cast<char32_t>(part.back()))) {
            return at;
        }
        start = at + 1;
    }
}

std::string_view withoutFolders(std::string_view path) {
    for (std::size_t at = 0; at != std::string_view::npos;) {
        at = findSeparator(path, "/\\:");
        path.remove_prefix(at == std::string_view::npos ? 0 : at + 1);
    }
    return path;
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 40;
    std::size_t end = 0;
    for (int count = 0; count < longest && end < text.size(); ++count) {
        end += characterLength(text.substr(end));
    }
    return displayText(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

} // namespace squall
