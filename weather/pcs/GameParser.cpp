#include "weather/pcs/GameParser.h"

#include "bsp/base/Encoding.h"
#include "weather/pcs/Pcs.h"

#include <algorithm>

namespace squall::weather {
namespace {

bool separatesTokens(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

bool isTokenByItself(char c) {
    return std::string_view("{}()',:").find(c) != std::string_view::npos;
}

/// Takes the token that `rest` starts with.
std::string_view takeToken(std::string_view& rest, GameReading& reading) {
    std::string_view token = rest.substr(0, 1);
    if (rest.front() == '"') {
        token = rest.substr(1, rest.find('"', 1) - 1);
        reading.isOpenEnded = token.size() + 2 > rest.size();
        reading.dependsOnEngine = reading.dependsOnEngine || token.ends_with('\\');
        rest.remove_prefix(std::min(token.size() + 2, rest.size()));
        return token;
    }
    if (!isTokenByItself(rest.front())) {
        token = {rest.begin(),
                 std::ranges::find_if(rest, [](char c) { return separatesTokens(c) || isTokenByItself(c); })};
    }
    rest.remove_prefix(token.size());
    return token;
}

} // namespace

GameReading parseAsGame(std::string_view bytes) {
    const std::string_view text = bytes.substr(0, bytes.find('\0'));
    GameReading reading;
    reading.dependsOnEngine = text.size() < bytes.size();
    bool awaitsValue = false;
    for (std::string_view rest = text; !rest.empty();) {
        if (separatesTokens(rest.front())) {
            rest.remove_prefix(1);
            continue;
        }
        if (rest.starts_with("//")) {
            rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
            continue;
        }
        const std::size_t offset = text.size() - rest.size();
        const std::string_view token = takeToken(rest, reading);
        reading.dependsOnEngine = reading.dependsOnEngine || !isAscii(token);
        if (token.size() > maxGameTokenBytes && !reading.overrun) {
            reading.overrun = offset;
        }
        if (awaitsValue) {
            reading.settings.back().value = gameValue(infoOf(reading.settings.back().field), token);
            awaitsValue = false;
        } else if (const FieldInfo* info = findPcsField(token)) {
            reading.settings.push_back({info->field, 0, offset});
            awaitsValue = true;
        }
    }
    reading.isOpenEnded = reading.isOpenEnded || awaitsValue;
    return reading;
}

Weather readPcsAsGame(std::string_view bytes) {
    Weather weather;
    for (const GameSetting& setting : parseAsGame(bytes).settings) {
        setValue(weather, setting.field, setting.value);
    }
    return weather;
}

} // namespace squall::weather
