#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Scanning of a file's text, which may be in UTF-8 or in any Windows code page.
namespace squall {

/// lowerCase and equalsIgnoringCase fold ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

bool contains(std::string_view text, std::string_view part);

/// Tabs and line ends are not control codes.
bool isControlCode(char byte);
/// Strips the NULs and Ctrl-Z that old tools leave at the end of a text.
std::string_view withoutPadding(std::string_view text);
/// Whether there are more control codes than a text picks up by accident. Padding at the end does not count.
bool isBinary(std::string_view text);

/// The text's first line end, or `fallback` if it has none.
std::string_view lineEndOf(std::string_view text, std::string_view fallback);
/// Lines are numbered from 1, and may end in LF, CRLF or CR.
int lineNumberAt(std::string_view text, std::size_t offset);

/// The length in bytes of the blank that the text starts with, or 0. Blanks are control codes, Unicode spaces, stray
/// byte order marks and the no-break space of the Windows code pages.
std::size_t blankLength(std::string_view text);
/// The length in bytes of the character that the text starts with: its UTF-8 sequence, else one byte.
std::size_t characterLength(std::string_view text);
std::string_view withoutLeadingBlanks(std::string_view text);
std::string_view trimmed(std::string_view text);

/// The offset of the first of the ASCII `separators`, or npos. The second byte of a double-byte character can look like
/// a backslash, and is passed over.
std::size_t findSeparator(std::string_view path, std::string_view separators);
/// What follows the drive and the folders of a path.
std::string_view withoutFolders(std::string_view path);

/// Text from a file, made safe and short enough for a message.
std::string excerpt(std::string_view text);

} // namespace squall
