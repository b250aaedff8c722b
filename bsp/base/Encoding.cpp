#include "bsp/base/Encoding.h"

#include <utf8.h>

#include <algorithm>
#include <atomic>
#include <iterator>

#ifdef _WIN32
#include <windows.h>
#else
#include <cerrno>
#include <iconv.h>
#include <system_error>
#endif

namespace squall {

namespace {

constexpr char32_t replacementCharacter = 0xFFFD;
constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
/// The code page number that Windows gives to UTF-8.
constexpr int utf8CodePage = 65001;

std::atomic<int> legacyCodePage = cyrillicCodePage;

/// Converts between UTF-8 and a code page, either way. What cannot be converted becomes U+FFFD or '?'.
std::string convert(std::string_view bytes, int from, int to) {
    // No byte of a code page takes more than three of UTF-8.
    std::string converted(3 * bytes.size(), '\0');
#ifdef _WIN32
    std::wstring wide(bytes.size(), L'\0');
    const int size = static_cast<int>(bytes.size());
    const int units = MultiByteToWideChar(from, 0, bytes.data(), size, wide.data(), size);
    const DWORD flags = to == utf8CodePage ? 0 : WC_NO_BEST_FIT_CHARS;
    converted.resize(WideCharToMultiByte(to, flags, wide.data(), units, converted.data(), 3 * size, nullptr, nullptr));
#else
    const auto nameOf = [](int page) { return page == utf8CodePage ? "UTF-8" : "CP" + std::to_string(page); };
    const iconv_t converter = iconv_open(nameOf(to).c_str(), nameOf(from).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(), "iconv: " + nameOf(from) + " -> " + nameOf(to));
    }
    char* in = const_cast<char*>(bytes.data());
    char* out = converted.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = converted.size();
    while (inLeft > 0) {
        iconv(converter, &in, &inLeft, &out, &outLeft);
        // Some code pages hold a letter back until they know that no accent follows.
        iconv(converter, nullptr, nullptr, &out, &outLeft);
        if (inLeft > 0) {
            const std::size_t skipped = from == utf8CodePage ? firstCharacter({in, inLeft}).length : 1;
            const std::size_t written = std::string_view(to == utf8CodePage ? "\uFFFD" : "?").copy(out, outLeft);
            in += skipped;
            inLeft -= skipped;
            out += written;
            outLeft -= written;
        }
    }
    iconv_close(converter);
    converted.resize(converted.size() - outLeft);
#endif
    return converted;
}

bool isControl(char32_t c) {
    const bool breaksOrReordersLine = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || breaksOrReordersLine;
}

/// With no byte order mark, UTF-16 is recognised by the zero half of each ASCII character.
Storage guessStorage(std::string_view bytes) {
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 512);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < 2 * units; ++at) {
        zeros[at % 2] += bytes[at] == 0 && bytes[at ^ 1U] != 0 ? 1 : 0;
    }
    if (4 * std::max(zeros[0], zeros[1]) <= units || 8 * std::min(zeros[0], zeros[1]) > units || units < 4) {
        return Storage::Bytes;
    }
    return zeros[1] > zeros[0] ? Storage::Utf16Little : Storage::Utf16Big;
}

/// Half of a surrogate pair is kept as if it were a character, so that packText gives the same bytes back.
std::string fromUtf16(std::string_view bytes, bool isBig) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto byte = [&](bool isSecond) { return static_cast<unsigned char>(bytes[at + (isSecond ? 1 : 0)]); };
        units += static_cast<char16_t>(byte(!isBig) << 8U | byte(isBig));
    }
    std::string text;
    for (const char16_t* unit = units.c_str(); unit != units.c_str() + units.size(); ++unit) {
        if ((unit[0] & 0xFC00U) == 0xD800 && (unit[1] & 0xFC00U) == 0xDC00) {
            utf8::utf16to8(unit, unit + 2, std::back_inserter(text));
            ++unit;
        } else {
            utf8::unchecked::append(*unit, std::back_inserter(text));
        }
    }
    return text;
}

std::string toUtf16(std::string_view text, bool isBig) {
    std::u16string units;
    utf8::unchecked::utf8to16(text.begin(), text.end(), std::back_inserter(units));
    std::string bytes;
    for (const char16_t unit : units) {
        bytes += static_cast<char>(isBig ? unit >> 8U : unit);
        bytes += static_cast<char>(isBig ? unit : unit >> 8U);
    }
    return bytes;
}

} // namespace

void setLegacyCodePage(int codePage) {
    legacyCodePage = codePage;
}

bool isAscii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

bool isUtf8(std::string_view bytes) {
    return utf8::is_valid(bytes.begin(), bytes.end());
}

std::u32string decodeText(std::string_view bytes) {
    const std::string encoded = isUtf8(bytes) ? std::string(bytes) : convert(bytes, legacyCodePage, utf8CodePage);
    std::u32string text;
    utf8::utf8to32(encoded.begin(), encoded.end(), std::back_inserter(text));
    return text;
}

std::string toUtf8(std::u32string_view text) {
    std::string bytes;
    utf8::utf32to8(text.begin(), text.end(), std::back_inserter(bytes));
    return bytes;
}

std::string displayText(std::string_view bytes) {
    std::u32string text = decodeText(bytes);
    std::ranges::replace_if(text, isControl, replacementCharacter);
    return toUtf8(std::u32string_view(text));
}

std::string toCodePage(std::string_view utf8, int codePage) {
    return convert(utf8, utf8CodePage, codePage);
}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

Character firstCharacter(std::string_view text) {
    constexpr std::size_t longestSequence = 4;
    const std::string_view head = text.substr(0, longestSequence);
    const auto byte = static_cast<unsigned char>(head.front());
    if (byte < 0x80 || utf8::find_invalid(head.begin(), head.end()) == head.begin()) {
        return {byte, 1};
    }
    auto after = head.begin();
    const char32_t code = utf8::next(after, head.end());
    return {code, static_cast<std::size_t>(after - head.begin())};
}

StoredText unpackText(std::string_view bytes) {
    if (bytes.starts_with(utf8Mark)) {
        return {std::string(bytes.substr(utf8Mark.size())), Storage::Bytes, true};
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        const bool isBig = bytes.front() == '\xFE';
        return {fromUtf16(bytes.substr(2), isBig), isBig ? Storage::Utf16Big : Storage::Utf16Little, true};
    }
    const Storage storage = guessStorage(bytes);
    return {storage == Storage::Bytes ? std::string(bytes) : fromUtf16(bytes, storage == Storage::Utf16Big), storage};
}

std::string packText(const StoredText& stored) {
    const std::string text = std::string(stored.hasMark ? utf8Mark : "") + stored.text;
    return stored.storage == Storage::Bytes ? text : toUtf16(text, stored.storage == Storage::Utf16Big);
}

} // namespace squall
