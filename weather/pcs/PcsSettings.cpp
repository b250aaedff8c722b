#include "weather/pcs/PcsSettings.h"

#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace squall::weather {
namespace {

std::string_view wordAt(const PcsLine& line, std::size_t index) {
    return index < line.words.size() ? trimmed(line.words[index].text.of(line.text)) : "";
}

bool isValueFor(Field field, std::string_view word) {
    return looksLikeNumber(word) || readValue(infoOf(field), word).value.has_value();
}

/// Reads the value that starts at a word, and returns the index of the word after it. Numbers that follow belong to
/// it: "1 500" and "- 50" are one value each, and "10 20" must not pass for 10.
std::size_t readSettingValue(PcsSetting& setting, const PcsLine& line, std::size_t first) {
    const bool isNumberOrSign = looksLikeNumber(std::string(wordAt(line, first)) + '0');
    std::size_t last = first;
    const auto opensRemark = [&](std::size_t next) {
        const TextSpan gap{line.words[next - 1].text.end, line.words[next].text.begin};
        return gap.of(line.text).find_first_of("([") != std::string_view::npos;
    };
    while (isNumberOrSign && looksLikeNumber(wordAt(line, last + 1)) && !opensRemark(last + 1)) {
        ++last;
    }
    setting.value = {{line.words[first].text.begin, line.words[last].text.end},
                     {line.words[first].whole.begin, line.words[last].whole.end}};
    const std::string_view text = setting.value.text.of(line.text);
    setting.reading = readValue(infoOf(setting.field), text);
    if (last > first && std::abs(setting.reading.value.value_or(0)) >= 100'000) {
        setting.reading = {{}, Text::tr("“{}” could be one number or two. Write one, with no space.", excerpt(text))};
    }
    return last + 1;
}

/// Among other words, a key counts only with a number after it, and after that nothing or another such pair.
bool isSettingInProse(Field field, const PcsLine& line, std::size_t key) {
    return readValue(infoOf(field), wordAt(line, key + 1)).value &&
           (key + 2 == line.words.size() || looksLikeNumber(wordAt(line, key + 3)) ||
            findPcsField(wordAt(line, key + 2)) != nullptr);
}

/// Drops a title such as "Height test", which only looks like a setting: its key is really set further on.
void dropTitle(std::vector<PcsSetting>& settings, std::span<const PcsLine> lines) {
    if (settings.empty()) {
        return;
    }
    const PcsSetting& first = settings.front();
    const std::string_view value = first.value.text.of(lines[first.valueLine].text);
    const bool opensFile = std::ranges::all_of(lines.first(first.keyLine), [](auto& l) { return l.words.empty(); });
    if (opensFile && !first.reading.value && !looksLikeNumber(value) &&
        std::ranges::count(settings, first.field, &PcsSetting::field) > 1) {
        settings.erase(settings.begin());
    }
}

} // namespace

bool looksLikeNumber(std::string_view word) {
    const std::size_t digit = word.find_first_of("0123456789");
    return readNumber(digit != std::string_view::npos ? word.substr(0, digit + 1) : word).value.has_value();
}

std::vector<PcsSetting> findSettings(std::span<const PcsLine> lines) {
    std::vector<PcsSetting> settings;
    bool awaitsValue = false;
    for (std::size_t number = 0; number < lines.size(); ++number) {
        const PcsLine& line = lines[number];
        bool isInProse = false;
        for (std::size_t index = 0; index < line.words.size();) {
            const FieldInfo* info = findPcsField(wordAt(line, index));
            if (std::exchange(awaitsValue, false) && info == nullptr &&
                (index > 0 || isValueFor(settings.back().field, wordAt(line, index)))) {
                settings.back().valueLine = number;
                index = readSettingValue(settings.back(), line, index);
                continue;
            }
            isInProse = info == nullptr || (isInProse && !isSettingInProse(info->field, line, index));
            if (!isInProse) {
                const PcsWord& key = line.words[index];
                const TextSpan nothing{key.whole.end, key.whole.end};
                settings.push_back(
                    {info->field, number, key, number, {nothing, nothing}, {{}, Text::tr("There is no value.")}});
                awaitsValue = true;
            }
            ++index;
        }
    }
    dropTitle(settings, lines);
    return settings;
}

} // namespace squall::weather
