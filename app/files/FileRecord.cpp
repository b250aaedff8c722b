#include "app/files/FileRecord.h"

#include "app/files/SafeFile.h"
#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/model/Profile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

#include <algorithm>

namespace squall::app {
namespace {

namespace fs = std::filesystem;

constexpr int recordVersion = 1;

fs::path recordPath(const fs::path& file) {
    std::error_code ignored;
    const fs::path realFile = file.empty() ? file : fs::weakly_canonical(fs::absolute(file, ignored), ignored);
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/squall/files/" +
                  digestOf(toUtf8(realFile)) + ".json");
}

QJsonObject readJson(const fs::path& path) {
    try {
        return QJsonDocument::fromJson(QByteArray::fromStdString(readFile(path, limits::entityBytes))).object();
    } catch (const Error&) {
        return {};
    }
}

// The rain entities are stored as entity text, one character per byte, so that names in any encoding survive.
QJsonValue toJson(const std::optional<weather::RainEntities>& rainEntities) {
    if (!rainEntities) {
        return QJsonValue::Undefined;
    }
    return QString::fromLatin1(
        QByteArray::fromStdString(weather::rainEntitiesAsText(*rainEntities, weather::defaultProfile())));
}

std::optional<weather::RainEntities> rainEntitiesIn(const QJsonValue& value) {
    if (!value.isString()) {
        return std::nullopt;
    }
    const bsp::EntityText text = bsp::parseEntities(value.toString().toLatin1().toStdString());
    return weather::readRainEntities(text.entities, weather::defaultProfile()).rainEntities;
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

FileRecord recordIn(const QJsonObject& json) {
    return {json["written"].toString().toLatin1(), cameraIn(json["camera"].toArray()), rainEntitiesIn(json["saved"]),
            rainEntitiesIn(json["unsaved"]), rainEntitiesIn(json["earlierUnsaved"])};
}

} // namespace

FileRecord readRecord(const fs::path& file) {
    const QJsonObject json = readJson(recordPath(file));
    return json["version"].toInt() == recordVersion ? recordIn(json) : FileRecord{};
}

std::optional<Text> updateRecord(const fs::path& file, const std::function<void(FileRecord&)>& change) {
    const fs::path path = recordPath(file);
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
        json.insert("saved", toJson(record.saved));
        json.insert("unsaved", toJson(record.unsaved));
        json.insert("earlierUnsaved", toJson(record.earlierUnsaved));
        std::error_code ignored;
        fs::create_directories(path.parent_path(), ignored);
        writeFile(path, QJsonDocument(json).toJson().toStdString());
    } catch (const Error& error) {
        return error.message();
    }
    return std::nullopt;
}

} // namespace squall::app
