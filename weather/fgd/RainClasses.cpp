#include "weather/fgd/RainClasses.h"

#include "bsp/base/Encoding.h"
#include "weather/entities/EntitySyntax.h"
#include "weather/host/EffectClasses.h"
#include "weather/host/EffectEdits.h"
#include "weather/model/Fields.h"
#include "weather/systems/fog/FogClasses.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {
namespace {

std::string caption(const FgdOptions& options, std::string_view english, std::string_view russian) {
    const std::string_view text = options.language == FgdLanguage::Russian ? russian : english;
    return '"' + (options.encoding == FgdEncoding::Utf8 ? std::string(text) : toCodePage(text, cyrillicCodePage)) + '"';
}

double defaultOf(const FieldInfo& info, const FgdOptions& options) {
    if (info.field == Field::FadeTime) {
        return clampedValue(info, options.defaultFadeTime);
    }
    return options.defaults ? clampedValue(info, valueOf(*options.defaults, info.field)) : info.defaultValue;
}

std::string caption(const FgdOptions& options, const FieldInfo& info) {
    if (info.group == nullptr || info.type == FieldType::Flag) {
        return caption(options, info.caption.english, info.caption.russian);
    }
    return caption(options, fmt::format("{}: {}", info.group->english, info.caption.english),
                   fmt::format("{}: {}", info.group->russian, info.caption.russian));
}

RainProperty propertyFor(const FieldInfo& info, double defaultValue, const FgdOptions& options) {
    const std::string value = formatNumber(defaultValue);
    RainProperty property{info.entityKey, "integer", {caption(options, info), value}, {}};
    if (!info.choices.empty()) {
        property.type = "choices";
        for (const Choice& choice : info.choices) {
            property.items.push_back(
                {std::to_string(choice.value), {caption(options, choice.caption.english, choice.caption.russian)}});
        }
        if (std::ranges::count(property.items, value, &RainItem::value) == 0) {
            property.items.push_back({value, {caption(options, "Mode " + value, "Режим " + value)}});
        }
    } else if (value.find('.') != std::string::npos || (info.owner == Owner::Effect && !info.isInteger)) {
        // Hammer 3 has no type for fractions.
        property.type = "string";
        property.parts.back() = '"' + value + '"';
    }
    return property;
}

std::string joinedParts(std::span<const std::string> parts) {
    std::string text;
    for (const std::string& part : parts) {
        text += " : " + part;
    }
    return text;
}

constexpr std::string_view size = "size(-8 -8 -8, 8 8 8)";

RainProperty nameProperty(const FgdOptions& options) {
    return {"targetname", "target_source", {caption(options, "Name", "Имя")}, {}};
}

RainClass effectClass(const EffectClass& own, const FgdOptions& options) {
    const auto current = std::ranges::find(options.effects, own.className, &Effect::className);
    const bool hasDefaults = options.hasEffectDefaults && current != options.effects.end();
    const Effect defaults = hasDefaults ? *current : newEffect(own);
    const auto quoted = [](std::string_view text) { return '"' + std::string(text) + '"'; };
    const std::string title = caption(options, own.caption.english, own.caption.russian);
    RainClass result{.name = own.className,
                     .caption = defaults.isWorld() ? "" : title,
                     .kind = "SolidClass",
                     .isEffect = true,
                     .onlyAdds = !hasDefaults && options.language == FgdLanguage::English};
    if (defaults.isWorld()) {
        result.properties = {
            {"fog", "string", {title, quoted(options.hasEffectDefaults ? defaults.value("fog") : "")}, {}}};
    } else if (!defaults.isBrush()) {
        result.kind = "PointClass";
        result.helpers = {size, "color(250 130 200)"};
    }
    if (own.isSwitched()) {
        result.properties.push_back(nameProperty(options));
    }
    RainProperty flags{"spawnflags", "flags", {}, {}};
    for (const FieldInfo& info : own.fields) {
        if (info.type == FieldType::Flag) {
            flags.items.push_back(
                {std::to_string(info.flag), {caption(options, info), formatNumber(valueOf(defaults, info))}});
        } else if (info.word) {
            continue;
        } else if (info.type == FieldType::Colour) {
            result.properties.push_back({info.entityKey,
                                         "color255",
                                         {caption(options, info), quoted(formatOrigin(colourOf(defaults, info)))},
                                         {}});
        } else if (info.type == FieldType::Sprite) {
            result.properties.push_back(
                {info.entityKey, "sprite", {caption(options, info), quoted(textOf(defaults, info))}, {}});
        } else {
            // A key that the game reads as a whole number cannot spell a default such as 2.5, but 0 stands for it.
            const double value = valueOf(defaults, info);
            result.properties.push_back(
                propertyFor(info, info.isInteger && value != std::floor(value) ? 0 : value, options));
        }
    }
    if (!flags.items.empty()) {
        result.properties.push_back(flags);
    }
    return result;
}

std::vector<RainClass> buzerClasses(const Profile& profile, const FgdOptions& options) {
    RainClass settings{profile.settingsClass,
                       {size, "color(160 60 250)"},
                       caption(options, "Constant rain settings of the map", "Постоянные настройки осадков"),
                       {}};
    RainClass modifier{profile.modifierClass,
                       {size, "color(160 20 170)"},
                       caption(options, "Modify rain settings", "Изменение осадков"),
                       {nameProperty(options),
                        propertyFor(infoOf(Field::FadeTime), defaultOf(infoOf(Field::FadeTime), options), options)}};
    for (const FieldInfo& info : weatherFields()) {
        if (!info.entityKey.empty()) {
            (info.owner == Owner::Settings ? settings : modifier)
                .properties.push_back(propertyFor(info, defaultOf(info, options), options));
        }
    }
    modifier.properties.push_back(
        {"spawnflags", "flags", {}, {{"1", {caption(options, "Constant", "Постоянный"), "0"}}}});
    return {settings, modifier};
}

} // namespace

std::vector<RainClass> rainClasses(const Profile& profile, const FgdOptions& options) {
    std::vector<RainClass> classes = profile.hasBuzerCode() ? buzerClasses(profile, options) : std::vector<RainClass>();
    for (const EffectClass& own : precipitationClasses(profile)) {
        // Counter-Strike's brush forms do just what its point entities do.
        if (!own.readsOnlyFirst || own.className.starts_with("env_")) {
            classes.push_back(effectClass(own, options));
        }
    }
    if (const EffectIndex fog = firstShownEffect(options.effects, profile, EffectKind::Fog)) {
        classes.push_back(effectClass(*classOf(options.effects[*fog], profile), options));
    } else if (!profile.hasBuzerCode()) {
        classes.push_back(effectClass(fogClass(profile.fog), options));
    }
    return classes;
}

std::string fgdText(const RainItem& item) {
    return item.value + joinedParts(item.parts);
}

std::string fgdText(std::span<const RainItem> items, const std::string& newLine) {
    std::string text = " =" + newLine + '[';
    for (const RainItem& item : items) {
        text += newLine + '\t' + fgdText(item);
    }
    return text + newLine + ']';
}

std::string fgdText(const RainProperty& property, const std::string& newLine) {
    return fmt::format("{}({}){}{}", property.name, property.type, joinedParts(property.parts),
                       property.items.empty() ? "" : fgdText(property.items, newLine));
}

std::string fgdText(const RainClass& rainClass, const std::string& newLine) {
    std::string text = "@" + std::string(rainClass.kind);
    for (const std::string_view helper : rainClass.helpers) {
        text += ' ' + std::string(helper);
    }
    text += fmt::format(" = {} : {}{}[", rainClass.name, rainClass.caption, newLine);
    for (const RainProperty& property : rainClass.properties) {
        text += newLine + '\t' + fgdText(property, newLine + '\t');
    }
    return text + newLine + ']';
}

std::string exportFgd(const Profile& profile, const FgdOptions& options) {
    std::string text = "// Rain and snow entities, exported by Squall. The mod must contain the rain code.\r\n";
    for (const RainClass& rainClass : rainClasses(profile, options)) {
        text += rainClass.name != "worldspawn" ? "\r\n" + fgdText(rainClass, "\r\n") + "\r\n" : "";
    }
    return text;
}

} // namespace squall::weather
