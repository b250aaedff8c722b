#include "tests/weather/SurveyedMaps.h"

#include "tests/support/TestPaths.h"
#include "weather/entities/EntityReader.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <map>

namespace squall::test {
namespace {

using namespace weather;

void surveyInto(CheckInput& input, const std::shared_ptr<const bsp::Map>& map) {
    input.survey = std::make_shared<const Survey>(map);
    input.rainEntities = readWeather(EntityFile(*map), input.profile).rainEntities;
    input.source = input.rainEntities.settings ? Source::Entities : Source::None;
}

} // namespace

CheckInput surveyed(const std::filesystem::path& map) {
    static std::map<std::filesystem::path, CheckInput> inputs;
    if (!inputs.contains(map)) {
        const bsp::LoadedMap loaded = bsp::loadMap(map);
        CheckInput input{.files = loaded.files, .profile = defaultProfile(), .mapName = map.stem().string()};
        surveyInto(input, loaded.map);
        inputs.emplace(map, input);
    }
    return inputs.at(map);
}

CheckInput surveyedFixture(std::string_view name) {
    return surveyed(fixturePath("checks") / (std::string(name) + ".bsp"));
}

const Survey& surveyOf(QAnyStringView fixture) {
    return *surveyed(fixturePath(fixture.toString().toStdString())).survey;
}

CheckInput withEntities(CheckInput input, std::string_view text) {
    auto map = std::make_shared<bsp::Map>(input.survey->map());
    map->entityText = bsp::parseEntities(map->entityText.text + std::string(text));
    surveyInto(input, map);
    return input;
}

CheckInput withWeather(CheckInput input, const Weather& weather) {
    input.rainEntities = rainEntitiesFrom(weather);
    input.source = Source::Entities;
    return input;
}

std::vector<Finding> findingsOf(const CheckInput& input, std::string_view id) {
    std::vector<Finding> findings = check(input).value();
    std::erase_if(findings, [id](const Finding& finding) { return finding.id() != id; });
    return findings;
}

std::string complaintsAbout(const CheckInput& input) {
    const std::vector<Finding> findings = check(input).value();
    std::string ids;
    for (const Finding& finding : findings) {
        if (finding.severity() != Severity::Note) {
            ids += (ids.empty() ? "" : " ") + std::string(finding.id());
        }
    }
    return ids;
}

RunResult runWeather(const bsp::Map& map, const Profile& profile, const Server& server, const RunOptions& options,
                     std::uint64_t seed) {
    bsp::EntityStates states = map.spawnStates;
    GameClient client(map, bsp::GameFiles(), profile, seed);
    return weather::runWeather(map, states, client, server, options);
}

RunResult simulate(const Survey& survey, const Weather& weather, glm::vec3 origin) {
    return runWeather(survey.map(), defaultProfile(), Server(weather), {.playerOrigin = origin, .seconds = 30});
}

bool isWithinATenth(double predicted, double measured) {
    return std::abs(predicted - measured) <= std::max(2.0, measured / 10);
}

} // namespace squall::test
