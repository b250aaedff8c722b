#include "weather/model/Effect.h"

#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace squall::weather {
namespace {

template <typename AnyEffect>
auto* pairOf(AnyEffect& effect, std::string_view key) {
    const auto found = std::find_if(effect.otherKeys.rbegin(), effect.otherKeys.rend(), [&](const bsp::KeyValue& pair) {
        return pair.key == key || (effect.isWorld() && pair.key.starts_with('_') && pair.key.substr(1) == key);
    });
    return found != effect.otherKeys.rend() ? &*found : nullptr;
}

/// What is left of a value that is sent as a whole number of the field's steps.
double afterMessage(const FieldInfo& info, double value) {
    // The allowance keeps a float such as 0.29 from losing a whole step.
    const double steps = std::clamp(value * info.resolution * (1 + 1e-6), -2e9, 2e9);
    const auto whole = static_cast<std::int32_t>(steps);
    const std::int32_t sent = info.bits == 8    ? static_cast<std::uint8_t>(whole)
                              : info.bits == 16 ? static_cast<std::int16_t>(whole)
                                                : whole;
    return sent / info.resolution;
}

void setText(Effect& effect, const FieldInfo& info, const std::vector<std::string>& own) {
    std::vector<std::string> words = own;
    if (info.word) {
        words = wordsOf(effect.value(info.entityKey));
        words.resize(std::max(words.size(), *info.word + own.size()), "0");
        std::ranges::copy(own, words.begin() + static_cast<std::ptrdiff_t>(*info.word));
    }
    effect.set(info.entityKey, fmt::to_string(fmt::join(words, " ")));
}

glm::vec3 readColour(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    const std::vector<std::string> words = wordsOf(spaced);
    glm::vec3 colour(-1);
    for (int channel = 0; channel < 3 && words.size() == 3; ++channel) {
        const double value = readNumber(words[channel]).value.value_or(-1);
        colour[channel] = value <= 255 && value == std::floor(value) ? static_cast<float>(std::max(value, -1.0)) : -1;
    }
    if (std::min({colour.r, colour.g, colour.b}) < 0) {
        throw Error(Text::tr("“{}” is not a colour: write three whole numbers from 0 to 255, such as 120 130 140.",
                             excerpt(text)));
    }
    return colour;
}

} // namespace

bool Effect::has(std::string_view key) const {
    return pairOf(*this, key) != nullptr;
}

std::string_view Effect::value(std::string_view key) const {
    const bsp::KeyValue* pair = pairOf(*this, key);
    return pair != nullptr ? pair->value : std::string_view();
}

void Effect::set(std::string_view key, std::string text) {
    bsp::KeyValue* pair = pairOf(*this, key);
    (pair != nullptr ? *pair : otherKeys.emplace_back(bsp::KeyValue{std::string(key), {}})).value = std::move(text);
}

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    for (text = trimmed(text); !text.empty(); text = withoutLeadingBlanks(text)) {
        std::size_t length = 0;
        while (length < text.size() && blankLength(text.substr(length)) == 0) {
            length += characterLength(text.substr(length));
        }
        words.emplace_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return words;
}

std::string textOf(const Effect& effect, const FieldInfo& info) {
    if (!info.word) {
        return std::string(effect.value(info.entityKey));
    }
    const std::vector<std::string> words = wordsOf(effect.value(info.entityKey));
    const std::span rest = std::span(words).subspan(std::min(*info.word, words.size()));
    const std::size_t count = info.type == FieldType::Colour ? 3 : 1;
    return fmt::to_string(fmt::join(rest.first(std::min(count, rest.size())), " "));
}

double valueOf(const Effect& effect, const FieldInfo& info) {
    if (info.type == FieldType::Flag) {
        return (effect.spawnflags & info.flag) != 0 ? 1 : 0;
    }
    const std::string text = textOf(effect, info);
    if (text.empty()) {
        return info.defaultValue;
    }
    const double read = gameValue(info, text);
    const double sent = info.bits > 0 ? afterMessage(info, read) : read;
    const double value = info.losesSign ? std::abs(sent) : sent;
    return info.zeroIsDefault && value <= 0 ? info.defaultValue : value;
}

void setValue(Effect& effect, const FieldInfo& info, double value) {
    if (info.type == FieldType::Flag) {
        effect.spawnflags = value != 0 ? effect.spawnflags | info.flag : effect.spawnflags & ~info.flag;
    } else {
        const double onStep = info.bits > 0 ? std::round(value * info.resolution) / info.resolution : value;
        setText(effect, info, {formatNumber(clampedValue(info, onStep))});
    }
}

glm::vec3 colourOf(const Effect& effect, const FieldInfo& info) {
    const std::string text = textOf(effect, info);
    const glm::vec3 read = bsp::Entity{{{"colour", text}}}.vector("colour");
    // A colour in bytes wraps, and one in fractions is clamped.
    const glm::vec3 colour = info.limit == 1 ? glm::round(glm::clamp(read, 0.0F, 1.0F) * 255.0F)
                                             : glm::vec3(glm::ivec3(glm::clamp(read, -1e6F, 1e6F)) & 255);
    const bool isDefault = text.empty() || (info.zeroIsDefault && colour == glm::vec3(0));
    return isDefault ? glm::vec3(static_cast<float>(info.defaultValue)) : colour;
}

void setColour(Effect& effect, const FieldInfo& info, glm::vec3 colour) {
    std::vector<std::string> words;
    for (const float channel : {colour.r, colour.g, colour.b}) {
        // The point is what tells Quake's fog from XashXT's.
        words.push_back(info.limit == 1 ? fmt::format("{:.3f}", channel / 255) : formatNumber(std::round(channel)));
    }
    setText(effect, info, words);
}

std::string spriteOf(const Effect& effect, const FieldInfo& info) {
    const std::string text = textOf(effect, info);
    return text.empty() ? std::string(info.defaultSprite) : text;
}

void setTyped(Effect& effect, const FieldInfo& info, std::string_view text) {
    if (info.type == FieldType::Colour) {
        setColour(effect, info, readColour(text));
    } else if (info.type == FieldType::Sprite) {
        if (const std::optional<Text> problem = valueProblem(trimmed(text))) {
            throw Error(*problem);
        }
        effect.set(info.entityKey, std::string(trimmed(text)));
    } else if (const NumberReading reading = readValue(info, text); reading.value) {
        setValue(effect, info, *reading.value);
    } else {
        throw Error(reading.problem);
    }
}

} // namespace squall::weather
