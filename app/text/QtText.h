#pragma once

#include "bsp/base/Encoding.h"
#include "bsp/base/Text.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <filesystem>
#include <iterator>
#include <string_view>

namespace squall {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

inline QString toQString(const Text& text) {
    return toQString(text.str());
}

/// Bytes from a file, safe to show.
inline QString shown(std::string_view bytes) {
    return toQString(displayText(bytes));
}

/// Bytes from a file, safe to show, with their line breaks kept.
inline QString shownLines(std::string_view bytes) {
    QStringList lines;
    for (const QByteArray& line :
         QByteArray(bytes.data(), std::ssize(bytes)).replace('\r', "").replace('\t', " ").split('\n')) {
        lines << shown(line.toStdString());
    }
    return lines.join('\n');
}

inline QString pathText(const std::filesystem::path& path) {
    return toQString(toUtf8(path));
}
inline std::filesystem::path toPath(const QString& text) {
    return pathFromUtf8(text.toStdString());
}

/// Text::tr and Text::trn for a widget, which shows its text at once. What outlives the window must hold a Text.
struct Ui {
    template <typename... Args>
    static QString tr(fmt::format_string<const Args&...> english, const Args&... args) {
        return toQString(Text::tr<Args...>(english, args...));
    }

    template <typename... Args>
    static QString trn(fmt::format_string<const Args&...> plural, fmt::format_string<const Args&...> singular,
                       std::int64_t count, const Args&... args) {
        return toQString(Text::trn<Args...>(plural, singular, count, args...));
    }
};

} // namespace squall
