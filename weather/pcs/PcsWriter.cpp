#include "bsp/base/Encoding.h"
#include "bsp/base/Strings.h"
#include "weather/pcs/GameParser.h"
#include "weather/pcs/Pcs.h"
#include "weather/pcs/PcsSettings.h"

#include <algorithm>
#include <bitset>
#include <ranges>

namespace squall::weather {
namespace {

/// What one line of the previous file must say in the new file.
struct LinePlan {
    /// The settings whose keys are on the line, with their new values.
    std::vector<PcsSetting> settings;
    /// A value whose key is on an earlier line, and which moves up to it.
    std::optional<TextSpan> strayValue;
};

bool isPlainNumber(std::string_view text) {
    return text.size() <= maxGameTokenBytes && text.find_first_not_of("0123456789+-.") == std::string_view::npos;
}

std::string spelling(const PcsSetting& setting, const PcsLine& valueLine) {
    const std::string_view old = setting.value.text.of(valueLine.text);
    const double value = *setting.reading.value;
    return isPlainNumber(old) && readValue(infoOf(setting.field), old).value == value &&
                   gameValue(infoOf(setting.field), old) == value
               ? std::string(old)
               : formatNumber(value);
}

/// Whether both we and every engine read this line as the settings and nothing else, whatever lines are around it.
bool readsAs(std::string_view line, std::span<const PcsSetting> settings) {
    const GameReading game = parseAsGame(line);
    const auto agreesWithGame = [](const PcsSetting& a, const GameSetting& b) {
        return a.field == b.field && a.reading.value == b.value;
    };
    const auto agreesWithUs = [&](const PcsSetting& a, const PcsSetting& b) {
        return a.field == b.field && a.reading.value == b.reading.value && isPlainNumber(b.value.text.of(line));
    };
    return !game.overrun && !game.isOpenEnded && !game.dependsOnEngine &&
           std::ranges::equal(settings, game.settings, agreesWithGame) &&
           std::ranges::equal(settings, findSettings(splitPcs(line)), agreesWithUs);
}

/// The settings in their plainest form, and all else that the line said as a comment.
std::string rebuiltLine(std::span<const PcsLine> lines, std::size_t number, const LinePlan& plan) {
    const std::string_view old = lines[number].text;
    TextEdits remark(old);
    if (plan.strayValue) {
        remark.replace(*plan.strayValue, "");
    }
    std::string text;
    for (const PcsSetting& setting : plan.settings) {
        text +=
            std::string(trimmed(setting.key.text.of(old))) + ' ' + spelling(setting, lines[setting.valueLine]) + ' ';
        remark.replace({setting.key.whole.begin, (setting.valueLine == number ? setting.value : setting.key).whole.end},
                       "");
    }
    const std::string rest(trimmed(remark.result()));
    if (rest.find_first_not_of(" \t=:,;") != std::string::npos) {
        text += rest.starts_with("//") ? rest : "// " + rest;
    } else if (!text.empty()) {
        text.pop_back();
    }
    return text.empty() ? text : std::string(old.substr(0, old.find_first_not_of(" \t"))) + text;
}

std::string updatedLine(std::span<const PcsLine> lines, std::size_t number, const LinePlan& plan) {
    const PcsLine& line = lines[number];
    bool canStay = !line.touchesBlockComment && !plan.strayValue;
    TextEdits edits(line.text);
    for (const PcsSetting& setting : plan.settings) {
        canStay = canStay && setting.valueLine == number;
        if (canStay) {
            edits.replace(setting.value.text, spelling(setting, line));
        }
    }
    const std::string edited = edits.result();
    return canStay && readsAs(edited, plan.settings) ? edited : rebuiltLine(lines, number, plan);
}

} // namespace

std::string writePcs(const Weather& weather, std::string_view previous) {
    const std::string unpacked = unpackText(previous).text;
    std::string old(isBinary(unpacked) ? "" : withoutPadding(unpacked));
    // The game stops at a NUL, and takes the other control codes for spaces.
    std::ranges::replace_if(old, isControlCode, ' ');
    const std::vector<PcsLine> lines = splitPcs(old);
    std::vector<PcsSetting> settings = findSettings(lines);
    const auto wanted = [&](Field field) { return clampedValue(infoOf(field), valueOf(weather, field)); };

    std::bitset<8> isSet;
    // Of duplicate keys only the last counts, so the others keep their values.
    for (PcsSetting& setting : std::views::reverse(settings)) {
        const auto field = static_cast<std::size_t>(setting.field);
        if (!isSet[field] || !setting.reading.value) {
            setting.reading = {wanted(setting.field), {}};
        }
        isSet.set(field);
    }
    std::vector<LinePlan> plans(lines.size());
    for (const PcsSetting& setting : settings) {
        plans[setting.keyLine].settings.push_back(setting);
        if (setting.valueLine != setting.keyLine) {
            plans[setting.valueLine].strayValue = setting.value.whole;
        }
    }

    // To the game a comment runs on past a lone CR.
    const std::string_view lineEnd = lineEndOf(old, "\n") == "\n" ? "\n" : "\r\n";
    std::string text;
    for (std::size_t number = 0; number < lines.size(); ++number) {
        const std::string line = updatedLine(lines, number, plans[number]);
        if (!line.empty() || !plans[number].strayValue) {
            text += line;
            text += lines[number].end.ends_with('\n') ? lines[number].end : lineEnd;
        }
    }
    for (const FieldInfo& info : weatherFields()) {
        if (!isSet[static_cast<std::size_t>(info.field)] && (wanted(info.field) != 0 || settings.empty())) {
            text += std::string(info.pcsKey) + ' ' + formatNumber(wanted(info.field)) + std::string(lineEnd);
        }
    }
    return text;
}

} // namespace squall::weather
