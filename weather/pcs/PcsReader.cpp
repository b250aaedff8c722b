#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "weather/pcs/GameParser.h"
#include "weather/pcs/Pcs.h"
#include "weather/pcs/PcsSettings.h"

#include <algorithm>

namespace squall::weather {
namespace {

/// The field's last setting, which is the one that counts. Null if there is none.
template <typename Setting>
const Setting* findLastOf(const std::vector<Setting>& settings, Field field) {
    const auto found = std::find_if(settings.rbegin(), settings.rend(), [&](auto& s) { return s.field == field; });
    return found != settings.rend() ? &*found : nullptr;
}

std::vector<Misreading> findMisreadings(std::string_view bytes, const std::vector<PcsSetting>& settings) {
    const GameReading game = parseAsGame(bytes);
    std::vector<Misreading> misreadings;
    for (const FieldInfo& info : weatherFields()) {
        const PcsSetting* meant = findLastOf(settings, info.field);
        const GameSetting* read = findLastOf(game.settings, info.field);
        const double meantValue = meant != nullptr ? *meant->reading.value : 0;
        const double gamesValue = read != nullptr ? read->value : 0;
        if (meantValue != gamesValue) {
            int line = meant != nullptr ? static_cast<int>(meant->keyLine) + 1 : 0;
            // The game may have taken its value from a later key in what was meant as a comment.
            if (read != nullptr && (meant == nullptr || gamesValue != 0)) {
                line = std::max(line, lineNumberAt(bytes, read->offset));
            }
            misreadings.push_back({Text::tr("Line {}: the game reads {} as {}, not {}.", line, info.pcsKey,
                                            formatNumber(gamesValue), formatNumber(meantValue)),
                                   line});
        }
    }
    if (game.overrun) {
        const int line = lineNumberAt(bytes, *game.overrun);
        misreadings.push_back(
            {Text::tr("Line {}: a word of more than {} bytes overruns the game's buffer and may crash "
                      "it. Put // before it.",
                      line, maxGameTokenBytes),
             line});
    }
    std::ranges::stable_sort(misreadings, {}, &Misreading::line);
    return misreadings;
}

std::vector<Text> findUnknownKeys(std::span<const PcsLine> lines) {
    constexpr std::size_t mostWarnings = 20;
    std::vector<Text> warnings;
    for (std::size_t index = 0; index < lines.size() && warnings.size() < mostWarnings; ++index) {
        const PcsLine& line = lines[index];
        if (line.words.size() < 2 || !looksLikeNumber(line.words.back().text.of(line.text)) || line.words.size() > 3) {
            continue;
        }
        const std::string_view key = trimmed(line.words.front().text.of(line.text));
        if (findPcsField(key) == nullptr && !looksLikeNumber(key)) {
            warnings.push_back(
                Text::tr("Line {}: “{}” is not a weather key, so the game skips it.", index + 1, excerpt(key)));
        }
    }
    return warnings;
}

} // namespace

PcsReading readPcs(std::string_view bytes, std::string_view fileName) {
    const std::string text = unpackText(bytes).text;
    if (isBinary(text)) {
        throw Error(fileName, Text::tr("This is not a text file, so it cannot be a .pcs."));
    }
    const std::vector<PcsLine> lines = splitPcs(text);
    const std::vector<PcsSetting> settings = findSettings(lines);
    PcsReading reading;
    for (const PcsSetting& setting : settings) {
        if (!setting.reading.value) {
            throw Error(fileName, Text::tr("Line {}, {}: {}", setting.valueLine + 1, infoOf(setting.field).pcsKey,
                                           setting.reading.problem));
        }
        setValue(reading.weather, setting.field, *setting.reading.value);
    }
    reading.misreadings = findMisreadings(bytes, settings);
    reading.warnings = findUnknownKeys(lines);
    if (settings.empty()) {
        reading.warnings.push_back(Text::tr("The file sets none of the weather's keys, so every value is 0."));
    }
    return reading;
}

} // namespace squall::weather
