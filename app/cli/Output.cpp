#include "app/cli/Output.h"

#include "app/cli/Job.h"
#include "app/files/WeatherOutput.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Text.h"

namespace squall::app {

QJsonObject weatherJson(const weather::Weather& weather) {
    QJsonObject json;
    for (const weather::FieldInfo& info : weather::weatherFields()) {
        // The value is converted through text, so that the float 0.1 does not come out as 0.10000000149.
        json[toQString(info.pcsKey)] =
            toQString(weather::formatNumber(weather::valueOf(weather, info.field))).toDouble();
    }
    return json;
}

QJsonArray vectorJson(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

std::string weatherLine(const weather::Weather& weather) {
    std::string text;
    for (const weather::FieldInfo& info : weather::weatherFields()) {
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", info.pcsKey,
                            weather::formatNumber(weather::valueOf(weather, info.field)));
    }
    return text;
}

Outcome wroteFile(const std::filesystem::path& path, QJsonObject json) {
    json["output"] = pathText(path);
    // Nothing is printed after a write to a device: it may be standard output, which must hold only the file.
    std::error_code ignored;
    return {json, std::filesystem::is_regular_file(path, ignored)
                      ? line(Text::tr("Wrote {}.", displayText(toUtf8(path))))
                      : ""};
}

Outcome printedFile(std::string bytes, QJsonObject json) {
    json["text"] = shownLines(unpackText(bytes).text);
    return {json, std::move(bytes)};
}

void savePcsOf(const Job& job, const weather::Weather& weather, const std::filesystem::path& target) {
    warn(savePcs(target, weather, job.pcs.bytes));
    if (const std::optional<Text> reason =
            job.opened.isDemo() ? std::nullopt : whyPcsIsIgnored(target, job.opened, job.profile)) {
        warn(*reason);
    }
}

} // namespace squall::app
