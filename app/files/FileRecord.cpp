#include "app/files/FileRecord.h"

#include "app/files/SafeFile.h"
#include "app/files/UserFolders.h"
#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Paths.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/model/Profile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

#include <algorithm>

namespace squall::app {
namespace {

namespace fs = std::filesystem;

constexpr int recordVersion = 4;
constexpr int lockMilliseconds = 1000;

fs::path recordPath(const fs::path& file) {
    const fs::path realFile = file.empty() ? file : realPath(file);
    return toPath(recordFolder() + digestOf(toUtf8(realFile)) + ".json");
}

QJsonObject readJson(const fs::path& path) {
    try {
        return QJsonDocument::fromJson(QByteArray::fromStdString(readFile(path, limits::entityBytes))).object();
    } catch (const Error&) {
        return {};
    }
}

// The weather is stored as entity text, one character per byte, so that names in any encoding survive.
QJsonValue entitiesJson(std::optional<weather::RainEntities> rainEntities) {
    if (!rainEntities) {
        return QJsonValue::Undefined;
    }
    rainEntities->effects.clear();
    return QString::fromLatin1(
        QByteArray::fromStdString(weather::rainEntitiesAsText(*rainEntities, weather::defaultProfile())));
}

QJsonValue effectsJson(const std::optional<weather::RainEntities>& rainEntities) {
    if (!rainEntities || rainEntities->leavesEffects) {
        return QJsonValue::Undefined;
    }
    return QString::fromLatin1(QByteArray::fromStdString(weather::effectsAsText(rainEntities->effects)));
}

/// Before version 4 there is no text of effects, and so the weather leaves a map's own as they are.
std::optional<weather::RainEntities> rainEntitiesIn(const QJsonValue& entities, const QJsonValue& effects) {
    if (!entities.isString()) {
        return std::nullopt;
    }
    const auto parsed = [](const QJsonValue& text) {
        return bsp::parseEntities(text.toString().toLatin1().toStdString());
    };
    weather::RainEntities rainEntities =
        weather::readWeather({parsed(entities), nullptr}, weather::defaultProfile()).rainEntities;
    rainEntities.effects =
        weather::readRainEntities(parsed(effects).entities, weather::defaultProfile()).rainEntities.effects;
    rainEntities.leavesEffects = !effects.isString();
    return rainEntities;
}

QJsonValue toJson(const std::optional<viewer::Camera>& camera) {
    if (!camera) {
        return QJsonValue::Undefined;
    }
    return QJsonArray{camera->eye.x, camera->eye.y, camera->eye.z, camera->pitch, camera->yaw};
}

std::optional<viewer::Camera> cameraIn(const QJsonArray& numbers) {
    const auto at = [&](int i) {
        return static_cast<float>(std::clamp<double>(numbers[i].toDouble(), -limits::coordinate, limits::coordinate));
    };
    return numbers.size() == 5 ? std::optional(viewer::Camera{{at(0), at(1), at(2)}, at(3), at(4)}) : std::nullopt;
}

QJsonValue toJson(const Bookmarks& bookmarks) {
    QJsonObject json;
    for (const auto& [number, camera] : bookmarks) {
        json.insert(QString::number(number), toJson(std::optional(camera)));
    }
    return json;
}

Bookmarks bookmarksIn(const QJsonObject& json) {
    Bookmarks bookmarks;
    for (int number = 1; number <= bookmarkCount; ++number) {
        if (const std::optional<viewer::Camera> camera = cameraIn(json[QString::number(number)].toArray())) {
            bookmarks[number] = *camera;
        }
    }
    return bookmarks;
}

QJsonValue toJson(const std::vector<UnsavedEdits>& unsaved) {
    QJsonArray list;
    for (const UnsavedEdits& edits : unsaved) {
        QJsonObject entry{{"window", edits.window}, {"entities", entitiesJson(edits.rainEntities)}};
        entry.insert("effects", effectsJson(edits.rainEntities));
        list.append(entry);
    }
    return list;
}

std::vector<UnsavedEdits> unsavedIn(const QJsonObject& json) {
    std::vector<UnsavedEdits> unsaved;
    const auto add = [&unsaved](const QString& window, const QJsonValue& entities, const QJsonValue& effects = {}) {
        if (std::optional<weather::RainEntities> rainEntities = rainEntitiesIn(entities, effects)) {
            unsaved.push_back({window, *std::move(rainEntities)});
        }
    };
    // Version 1 has two entity texts where later ones have the list.
    add({}, json["unsaved"]);
    add({}, json["earlierUnsaved"]);
    for (const auto entry : json["unsaved"].toArray()) {
        add(entry.toObject().value("window").toString(), entry.toObject().value("entities"),
            entry.toObject().value("effects"));
    }
    return unsaved;
}

FileRecord recordIn(const QJsonObject& json) {
    return {json["written"].toString().toLatin1(),
            cameraIn(json["camera"].toArray()),
            rainEntitiesIn(json["saved"], json["savedEffects"]),
            unsavedIn(json),
            json["deathmatch"].isBool() ? std::optional(json["deathmatch"].toBool()) : std::nullopt,
            json["dismissed"].toVariant().toStringList(),
            bookmarksIn(json["bookmarks"].toObject()),
            json["source"].isString() ? std::optional(toPath(json["source"].toString())) : std::nullopt};
}

} // namespace

FileRecord readRecord(const fs::path& file) {
    const QJsonObject json = readJson(recordPath(file));
    return json["version"].toInt() <= recordVersion ? recordIn(json) : FileRecord{};
}

std::optional<Text> updateRecord(const fs::path& file, const std::function<void(FileRecord&)>& change) {
    const fs::path path = recordPath(file);
    createFolderOf(path);
    // The lock keeps two windows from undoing each other's change. Without it the write is still worth trying.
    QLockFile lock(pathText(path) + ".lock");
    lock.tryLock(lockMilliseconds);
    QJsonObject json = readJson(path);
    try {
        if (json.value("version").toInt() > recordVersion) {
            throw Error(toUtf8(path), Text::tr("a later version of Squall wrote it"));
        }
        FileRecord record = recordIn(json);
        change(record);
        json.insert("version", recordVersion);
        json.insert("file", pathText(file));
        json.insert("written", QString::fromLatin1(record.writtenDigest));
        json.insert("camera", toJson(record.camera));
        json.insert("saved", entitiesJson(record.saved));
        json.insert("savedEffects", effectsJson(record.saved));
        json.insert("unsaved", toJson(record.unsaved));
        json.remove("earlierUnsaved");
        json.insert("deathmatch", record.isDeathmatch ? QJsonValue(*record.isDeathmatch) : QJsonValue::Undefined);
        json.insert("dismissed", QJsonArray::fromStringList(record.dismissed));
        json.insert("bookmarks", toJson(record.bookmarks));
        json.insert("source", record.source ? QJsonValue(pathText(*record.source)) : QJsonValue::Undefined);
        writeFile(path, QJsonDocument(json).toJson().toStdString());
    } catch (const Error& error) {
        return error.message();
    }
    return std::nullopt;
}

QString windowLockPath(const QString& window) {
    return recordFolder() + digestOf(window.toStdString()) + ".window";
}

bool isWindowOpen(const QString& window) {
    QLockFile lock(windowLockPath(window));
    // Only the death of its process makes the lock stale, not its age.
    lock.setStaleLockTime(0);
    return !window.isEmpty() && !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

} // namespace squall::app
