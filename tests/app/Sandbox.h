#pragma once

#include <QByteArray>
#include <QDir>
#include <QJsonObject>
#include <QString>
#include <QStringList>
#include <QTemporaryDir>

namespace squall::test {

struct Output {
    int status = -1;
    QByteArray out;
    QByteArray err;

    QJsonObject json() const;
};

/// A temporary folder that is the user's home and holds a copy of the yard's game as "yard". Relative paths start
/// there.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& relative) const { return QDir(folder_.path()).filePath(relative); }
    bool has(const QString& relative) const;
    QByteArray read(const QString& relative) const;
    /// Makes the folders that it needs.
    void write(const QString& relative, const QByteArray& bytes) const;
    /// Writes the yard with more entities after its own.
    void writeYard(const QString& relative, const QByteArray& moreEntities) const;

    void move(const QString& from, const QString& to) const;
    /// Makes a file of that many zeros.
    void writeZeros(const QString& relative, qint64 size) const;

    /// Runs a program here, with no display and with `squall` on the path. Spaces part the words, except inside
    /// quotation marks of either kind. Words such as NAME=value at the start set variables.
    Output run(const QString& command) const;

private:
    QTemporaryDir folder_;
};

/// The first group of each match.
QStringList captures(const QString& pattern, const QString& text);

inline constexpr const char* yardMap = "yard/maps/yard.bsp";
inline constexpr const char* yardPcs = "yard/maps/yard.pcs";
inline constexpr const char* drizzle = "drips 300\ndistance 400\nheight 500\n";
inline constexpr const char* settingsEntity =
    "{\n\"classname\" \"rain_settings\"\n\"origin\" \"0 0 500\"\n\"m_flDistance\" \"400\"\n}\n";
/// The yard's trigger_once fires it.
inline constexpr const char* stormEntity =
    "{\n\"classname\" \"rain_modify\"\n\"origin\" \"0 0 400\"\n\"targetname\" \"storm\"\n"
    "\"m_iDripsPerSecond\" \"1505\"\n\"m_flTime\" \"10\"\n}\n";

} // namespace squall::test
