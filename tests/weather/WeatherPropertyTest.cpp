#include "tests/support/OpenSpace.h"
#include "tests/support/Properties.h"
#include "tests/weather/Assertions.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/pcs/Pcs.h"

using namespace squall;
using namespace squall::test;
using namespace squall::weather;

namespace {

double anyValue() {
    constexpr std::array<double, 4> scales = {0, 1, 0.125, 1e-3};
    return (anyBelow(200'001) - 100'000) * scales.at(anyBelow(4));
}

Weather anyWeather() {
    Weather weather;
    for (const FieldInfo& info : weatherFields()) {
        setValue(weather, info.field, anyValue());
    }
    return weather;
}

std::string anyText(std::span<const std::string_view> pieces, int mostPieces) {
    std::string text;
    for (int count = anyBelow(mostPieces + 1); count > 0; --count) {
        text += pieces[anyBelow(static_cast<int>(pieces.size()))];
    }
    return text;
}

std::string anyPcs() {
    static constexpr auto pieces = std::to_array<std::string_view>(
        {"drips",        "MODE", "windx", "height ", "\nrandy ", " ", " ",  "\n", "\n", "\r",
         "\t",           "1",    "25",    "1,500",   "0,5",      "-", "−",  "=",  ":",  ",",
         "\"",           "'",    "\\",    "//",      "#",        ";", "/*", "*/", "{",  "fog",
         "\xEF\xBB\xBF", "\xA0", "\xE4"});
    return anyText(pieces, 40);
}

/// Keeps some of the rain entities, changed or not, and adds others.
RainEntities anyEditOf(RainEntities rainEntities) {
    static constexpr auto pieces = std::to_array<std::string_view>({"a", "b", " ", "{", "a}", "//", "\\a", "\xE4"});
    const auto change = [](auto& entity) {
        for (int count = anyBelow(4); count > 0; --count) {
            setValue(entity, allFields()[anyBelow(static_cast<int>(allFields().size()))].field, anyValue());
        }
        entity.origin.z = std::abs(entity.origin.z);
        entity.spawnflags = anyBelow(2) * anyBelow(4096);
        entity.otherKeys.resize(anyBelow(3), {'k' + anyText(pieces, 2), anyText(pieces, 3)});
    };
    rainEntities.modifiers.resize(anyBelow(5));
    for (Modifier& modifier : rainEntities.modifiers) {
        if (anyBelow(2) == 0) {
            change(modifier);
            modifier.name = anyText(pieces, 2);
        }
        std::swap(modifier, rainEntities.modifiers.at(anyBelow(static_cast<int>(rainEntities.modifiers.size()))));
    }
    rainEntities.settings = anyBelow(4) == 0 ? std::nullopt : std::optional(rainEntities.settings.value_or(Settings()));
    rainEntities.laterSettings.resize(rainEntities.settings ? anyBelow(2) : 0);
    if (rainEntities.settings) {
        change(*rainEntities.settings);
    }
    return rainEntities;
}

} // namespace

class WeatherPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void aPcsReadsBackAsShownHereAndInTheGame() {
        QVERIFY(holds([] {
            const Weather weather = anyWeather();
            for (int file = 0; file < 10; ++file) {
                const std::string previous = anyPcs();
                const std::string saved = writePcs(weather, previous);
                RC_LOG() << previous << "\nbecame\n" << saved << '\n';
                RC_ASSERT(readPcsAsGame(saved) == weather);
                const PcsReading reading = readPcs(saved, "a.pcs");
                RC_ASSERT(reading.weather == weather);
                RC_ASSERT(reading.misreadings.empty());
                RC_ASSERT(writePcs(weather, saved) == saved);
            }
        }));
    }

    void entitiesReadBackAsWrittenAndLeaveNoTrace() {
        const bsp::Map map = openSpace();
        QVERIFY(holds([&] {
            const Profile& profile = allProfiles()[anyBelow(static_cast<int>(allProfiles().size()))];
            const std::string original = "{\r\n\"classname\" \"worldspawn\"\r\n}\r\n";
            bsp::EntityText text = bsp::parseEntities(original);
            RainEntities rainEntities;
            for (int round = 0; round < 4; ++round) {
                // Half the time the entities are not read again, so their links to the text go stale.
                rainEntities =
                    anyEditOf(anyBelow(2) == 0 ? rainEntities : readRainEntities(text.entities, profile).rainEntities);
                text = bsp::parseEntities(writeRainEntities({text, nullptr}, rainEntities, profile, map).text);
                RC_LOG() << text.text << '\n';
                const RainEntitiesReading reading = readRainEntities(text.entities, profile);
                RC_ASSERT(withoutSources(reading.rainEntities) == withoutSources(rainEntities));
                RC_ASSERT(reading.misreadings.empty());
                RC_ASSERT(writeRainEntities({text, nullptr}, rainEntities, profile, map).text == text.text);
                const bsp::EntityText pasted = bsp::parseEntities(rainEntitiesAsText(rainEntities, profile));
                RC_ASSERT(withoutSources(readRainEntities(pasted.entities, profile).rainEntities) ==
                          withoutSources(rainEntities));
            }
            RC_ASSERT(writeRainEntities({text, nullptr}, {}, profile, map).text == original);
        }));
    }
};

QTEST_APPLESS_MAIN(WeatherPropertyTest)
#include "WeatherPropertyTest.moc"
