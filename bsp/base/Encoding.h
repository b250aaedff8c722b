#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// All conversion between bytes and characters is here, and is done by utfcpp and by the system.
namespace squall {

inline constexpr int cyrillicCodePage = 1251;
/// The Windows code pages that text may be read in.
inline constexpr std::array legacyCodePages{1250, 1251, 1252, 1253, 1254, 1255, 1256,
                                            1257, 1258, 874,  932,  936,  949,  950};

/// Chooses one of legacyCodePages for all text that is not valid UTF-8. It starts as cyrillicCodePage.
void setLegacyCodePage(int codePage);

bool isAscii(std::string_view bytes);
bool isUtf8(std::string_view bytes);

/// Reads valid UTF-8 as that, and anything else in the legacy code page, where a byte with no meaning gives U+FFFD.
std::u32string decodeText(std::string_view bytes);
std::string toUtf8(std::u32string_view text);
/// Bytes from a file as one line of UTF-8 that is safe to show: decodeText, with U+FFFD for each control code.
std::string displayText(std::string_view bytes);
/// A character that the code page lacks becomes '?'.
std::string toCodePage(std::string_view utf8, int codePage);

std::string toUtf8(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view text);

struct Character {
    char32_t code = 0;
    /// The character's length in bytes.
    std::size_t length = 1;
};

/// The UTF-8 sequence that a text starts with or, if that is not valid, its first byte. The text must not be empty.
Character firstCharacter(std::string_view text);

enum class Storage : std::uint8_t { Bytes, Utf16Little, Utf16Big };

/// A text file's content in an encoding that ASCII is part of.
struct StoredText {
    /// The text has no byte order mark. UTF-16 is converted to UTF-8; anything else keeps its bytes.
    std::string text;
    Storage storage = Storage::Bytes;
    bool hasMark = false;
};

StoredText unpackText(std::string_view bytes);
/// Undoes unpackText byte for byte, except for the odd last byte of broken UTF-16.
std::string packText(const StoredText& stored);

} // namespace squall
