#include "tests/app/Sandbox.h"

#include "app/text/QtText.h"
#include "bsp/base/Error.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/disk/EntityLump.h"
#include "tests/support/Systems.h"
#include "tests/support/TestPaths.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

#if __has_feature(thread_sanitizer)
// ThreadSanitizer's own clone aborts on the vfork that QProcess asks of it, so the C library's is called directly.
extern "C" int __clone(int (*start)(void*), void* stack, int flags, void* argument, ...);
extern "C" int cloneUnseen(int (*start)(void*), void* stack, int flags, void* argument, int* pidfd) asm("clone");
int cloneUnseen(int (*start)(void*), void* stack, int flags, void* argument, int* pidfd) {
    return __clone(start, stack, flags, argument, pidfd);
}
#endif

namespace squall::test {
namespace {

/// Qt's file dialog keeps its state in the registry, and only Qt's own dialog can be driven.
void leaveTheDesktopAlone() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
#ifdef Q_OS_WIN
    // A volatile key takes no lasting keys under it, and goes when the user signs out.
    const std::wstring name = L"Software\\Squall test " + std::to_wstring(GetCurrentProcessId());
    HKEY empty = nullptr;
    RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
    RegDeleteTreeW(HKEY_CURRENT_USER, name.c_str());
    RegCreateKeyExW(HKEY_CURRENT_USER, name.c_str(), 0, nullptr, REG_OPTION_VOLATILE, KEY_ALL_ACCESS, nullptr, &empty,
                    nullptr);
    RegOverridePredefKey(HKEY_CURRENT_USER, empty);
    RegCloseKey(empty);
#endif
}

} // namespace

QJsonObject Output::json() const {
    return QJsonDocument::fromJson(out).object();
}

Sandbox::Sandbox() {
    std::filesystem::copy(fixturePath("yard"), toPath(path("yard")), std::filesystem::copy_options::recursive);
    qputenv("HOME", folder_.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    // Windows has no variables for the user's folders.
    qputenv("SQUALL_HOME", isWindows ? folder_.path().toLocal8Bit() : "");
    qputenv("LANGUAGE", "en");
    leaveTheDesktopAlone();
    // Mesa picks its shader cache's folder once, so that folder must outlive each temporary home.
    static const QTemporaryDir shaderCache;
    qputenv("MESA_SHADER_CACHE_DIR", shaderCache.path().toUtf8());
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("config"));
}

bool Sandbox::has(const QString& relative) const {
    return QFile::exists(path(relative));
}

QByteArray Sandbox::read(const QString& relative) const {
    QFile file(path(relative));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Sandbox::write(const QString& relative, const QByteArray& bytes) const {
    std::filesystem::create_directories(toPath(path(relative)).parent_path());
    QFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw Error(relative.toStdString(), Text::compose("{}", file.errorString().toStdString()));
    }
}

void Sandbox::writeYard(const QString& relative, const QByteArray& moreEntities) const {
    const std::string yard = readFile(fixturePath(yardMap), limits::mapBytes);
    const std::string entities = std::string(bsp::readEntityLump("yard", yard)) + moreEntities.toStdString();
    write(relative, QByteArray::fromStdString(bsp::replaceEntityLump("yard", yard, entities)));
}

void Sandbox::move(const QString& from, const QString& to) const {
    std::filesystem::create_directories(toPath(path(to)).parent_path());
    std::filesystem::rename(toPath(path(from)), toPath(path(to)));
}

void Sandbox::writeZeros(const QString& relative, qint64 size) const {
    write(relative, {});
    std::filesystem::resize_file(toPath(path(relative)), size);
}

Output Sandbox::run(const QString& command) const {
    QStringList words = captures(R"(("[^"]*"|'[^']*'|[^ ]+))", command);
    words.replaceInStrings(QRegularExpression(R"(^(["'])(.*)\1$)"), "\\2");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    for (; words.front().contains('='); words.pop_front()) {
        environment.insert(words.front().section('=', 0, 0), words.front().section('=', 1));
    }
    const QString programs = pathText(programFolder()) + QDir::listSeparator() + environment.value("PATH");
    environment.insert("PATH", programs);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(QStandardPaths::findExecutable(words.front(), programs.split(QDir::listSeparator())), words.mid(1));
    constexpr int patience = 300'000;
    const bool hasExited = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QStringList captures(const QString& pattern, const QString& text) {
    QStringList all;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text)) {
        all << match.captured(1);
    }
    return all;
}

} // namespace squall::test
