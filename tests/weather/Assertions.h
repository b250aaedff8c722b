#pragma once

#include "bsp/Entity.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntityReader.h"
#include "weather/model/Effect.h"
#include "weather/model/Fields.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"

#include <QByteArray>
#include <QString>
#include <QTest>

#include <string>
#include <string_view>

// QCOMPARE finds toString in its arguments' namespace.
namespace squall::weather {

inline char* toString(const Weather& weather) {
    std::string text;
    for (const FieldInfo& info : weatherFields()) {
        text += fmt::format("{}={} ", info.pcsKey, valueOf(weather, info.field));
    }
    return qstrdup(text.c_str());
}

} // namespace squall::weather

namespace squall::test {

inline QByteArray bytesOf(std::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

inline QByteArray bytesOf(const Text& text) {
    return bytesOf(text.str());
}

inline std::string utf16(std::u16string_view text, bool isBig = false) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(isBig ? unit >> 8U : unit);
        bytes += static_cast<char>(isBig ? unit : unit >> 8U);
    }
    return bytes;
}

inline weather::RainEntities rainEntitiesIn(std::string_view entities, std::string_view profile = "standard") {
    return weather::readRainEntities(bsp::parseEntities(entities).entities, *weather::findProfile(profile))
        .rainEntities;
}

/// Drops the links to the entity text, so that rain entities read from different texts can be compared.
inline weather::RainEntities withoutSources(weather::RainEntities rainEntities) {
    if (rainEntities.settings) {
        rainEntities.settings->source.reset();
    }
    for (weather::Settings& settings : rainEntities.laterSettings) {
        settings.source.reset();
    }
    for (weather::Modifier& modifier : rainEntities.modifiers) {
        modifier.source.reset();
    }
    for (weather::Effect& effect : rainEntities.effects) {
        effect.source.reset();
    }
    return rainEntities;
}

} // namespace squall::test

#define COMPARE_TEXT(actual, expected) QCOMPARE(squall::test::bytesOf(actual), squall::test::bytesOf(expected))
#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(QString(text)))
