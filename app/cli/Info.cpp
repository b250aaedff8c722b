#include "app/cli/Job.h"
#include "app/cli/Output.h"
#include "app/text/EventText.h"
#include "bsp/Visibility.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Text.h"
#include "weather/entities/Dialects.h"
#include "weather/host/EffectClasses.h"
#include "weather/systems/fog/Fog.h"

#include <QJsonArray>

namespace squall::app {
namespace {

void describePoint(const bsp::Map& map, glm::vec3 point, Outcome& outcome) {
    const std::uint32_t leaf = bsp::leafAt(map, point);
    bsp::Pvs pvs;
    pvs.read(map, map.leaves[leaf].cluster);
    const std::optional<std::uint32_t> count = pvs.count();
    outcome.json["leaf"] = qint64{leaf};
    outcome.json["pvs"] = count ? QJsonValue(qint64{*count}) : QJsonValue();
    outcome.text += line(count ? Text::tr("The point is in leaf {}. Leaves or clusters in its PVS: {}.", leaf, *count)
                               : Text::tr("The point is in leaf {}, which has no PVS.", leaf));
}

void describeWeather(const Job& job, Outcome& outcome) {
    QStringList others;
    for (const weather::OtherWeather& other : weather::findOtherWeather(job.map().entities(), job.profile)) {
        others << toQString(other.explanation);
    }
    for (const weather::Effect& effect : weather::playedEffects(job.effects)) {
        if (const weather::EffectClass* own = classOf(effect, job.profile)) {
            const std::string entity =
                entityText({{{"classname", effect.className}, {"targetname", effect.name}}}).str();
            const std::optional<float> sight =
                effect.isFog() ? own->fog(*own, effect).depthOf(weather::lostClarity) : std::nullopt;
            others << (sight ? Ui::tr("{} is the fog of {}, in which the player sees {:.0f} units far.", entity,
                                      own->owner, *sight)
                             : Ui::tr("{} belongs to the weather of {}.", entity, own->owner));
        }
    }
    others.removeDuplicates();
    if (job.source() != weather::Source::None) {
        outcome.text += line(Text::tr("Weather ({}): {}", weather::idOf(job.source()), weatherLine(job.weather())));
    } else if (others.isEmpty()) {
        outcome.text += line(Text::tr("It has no weather."));
    }
    if (job.source() == weather::Source::Pcs) {
        outcome.text += line(Text::tr("The game reads it from {}.", displayText(toUtf8(job.pcs.path))));
        outcome.json["pcs"] = pathText(job.pcs.path);
    }
    for (const QString& other : others) {
        outcome.text += other.toStdString() + '\n';
    }
    outcome.json["source"] = toQString(weather::idOf(job.source()));
    outcome.json["system"] = toQString(idOf(job.profile.system));
    outcome.json["other_weather"] = QJsonArray::fromStringList(others);
}

void describeFiles(const OpenedMap& opened, Outcome& outcome) {
    QStringList missing;
    for (const bsp::SoughtAsset& asset : opened.report.assets) {
        if (asset.isMissing()) {
            missing << toQString(asset.name);
        }
    }
    if (!missing.isEmpty()) {
        outcome.text += line(Text::tr("Missing: {}", missing.join(", ").toStdString()));
    }
    QStringList searched;
    outcome.text += line(Text::tr("Searched, in this order:"));
    for (const std::string& place : opened.files.mountNames()) {
        searched << toQString(place);
        outcome.text += fmt::format("  {}\n", place);
    }
    outcome.json["missing"] = QJsonArray::fromStringList(missing);
    outcome.json["searched"] = QJsonArray::fromStringList(searched);
}

Outcome runInfo(const Arguments& arguments) {
    const std::vector<float> at = arguments.coordinates("at", 3);
    const Job job(arguments);
    const bsp::Map& map = job.map();
    Outcome outcome;
    outcome.text = fmt::format(
        "{}: {}\n{}\n", job.opened.label(), map.format,
        Text::tr("Faces: {}. Leaves: {}. Entities: {}.", map.faces.size(), map.leaves.size(), map.entities().size()));
    outcome.json = {{"format", toQString(map.format)},
                    {"faces", static_cast<qint64>(map.faces.size())},
                    {"leaves", static_cast<qint64>(map.leaves.size())},
                    {"entities", static_cast<qint64>(map.entities().size())}};
    describeWeather(job, outcome);
    describeFiles(job.opened, outcome);
    if (!at.empty()) {
        describePoint(map, {at[0], at[1], at[2]}, outcome);
    }
    return outcome;
}

} // namespace

Command infoCommand() {
    return {Text::tr("Describe the map"),
            Options{{"at", "X,Y,Z", Text::tr("Also give this point's leaf and the size of its PVS")}} + jobOptions(),
            runInfo};
}

} // namespace squall::app
