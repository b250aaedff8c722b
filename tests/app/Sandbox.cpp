#include "tests/app/Sandbox.h"

#include "app/text/QtText.h"
#include "bsp/base/Error.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/disk/EntityLump.h"
#include "tests/support/TestPaths.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>

namespace squall::test {

QJsonObject Output::json() const {
    return QJsonDocument::fromJson(out).object();
}

Sandbox::Sandbox() {
    std::filesystem::copy(fixturePath("yard"), toPath(path("yard")), std::filesystem::copy_options::recursive);
    qputenv("HOME", folder_.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    qputenv("LANGUAGE", "en");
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

Output Sandbox::shell(const QString& command) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("PATH", pathText(programPath().parent_path()) + ":" + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start("bash", {"-e", "-c", command});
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
