#include "weather/fgd/RainClasses.h"

#include "bsp/base/Encoding.h"
#include "weather/model/Fields.h"

#include <algorithm>

namespace squall::weather {
namespace {

std::string caption(const FgdOptions& options, std::string_view english, std::string_view russian) {
    const std::string_view text = options.language == FgdLanguage::Russian ? russian : english;
    return '"' + (options.encoding == FgdEncoding::Utf8 ? std::string(text) : toCodePage(text, cyrillicCodePage)) + '"';
}

double defaultOf(const FieldInfo& info, const FgdOptions& options) {
    if (info.field == Field::FadeTime) {
        return clampedValue(info.field, options.defaultFadeTime);
    }
    return options.defaults ? clampedValue(info.field, valueOf(*options.defaults, info.field)) : info.defaultValue;
}

RainProperty propertyFor(const FieldInfo& info, const FgdOptions& options) {
    const std::string value = formatNumber(defaultOf(info, options));
    RainProperty property{info.entityKey, "integer", {caption(options, info.fgdEnglish, info.fgdRussian), value}, {}};
    if (!info.choices.empty()) {
        property.type = "choices";
        for (const Choice& choice : info.choices) {
            property.items.push_back(
                {std::to_string(choice.value), {caption(options, choice.english, choice.russian)}});
        }
        if (std::ranges::count(property.items, value, &RainItem::value) == 0) {
            property.items.push_back({value, {caption(options, "Mode " + value, "Режим " + value)}});
        }
    } else if (value.find('.') != std::string::npos) {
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

} // namespace

std::array<RainClass, 2> rainClasses(const Profile& profile, const FgdOptions& options) {
    constexpr std::string_view size = "size(-8 -8 -8, 8 8 8)";
    RainClass settings{profile.settingsClass,
                       {size, "color(160 60 250)"},
                       caption(options, "Constant rain settings of the map", "Постоянные настройки осадков"),
                       {}};
    RainClass modifier{profile.modifierClass,
                       {size, "color(160 20 170)"},
                       caption(options, "Modify rain settings", "Изменение осадков"),
                       {{"targetname", "target_source", {caption(options, "Name", "Имя")}, {}},
                        propertyFor(infoOf(Field::FadeTime), options)}};
    for (const FieldInfo& info : weatherFields()) {
        if (!info.entityKey.empty()) {
            (info.owner == Owner::Settings ? settings : modifier).properties.push_back(propertyFor(info, options));
        }
    }
    modifier.properties.push_back(
        {"spawnflags", "flags", {}, {{"1", {caption(options, "Constant", "Постоянный"), "0"}}}});
    return {settings, modifier};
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
    std::string text = fmt::format("@PointClass {} {} = {} : {}{}[", rainClass.helpers[0], rainClass.helpers[1],
                                   rainClass.name, rainClass.caption, newLine);
    for (const RainProperty& property : rainClass.properties) {
        text += newLine + '\t' + fgdText(property, newLine + '\t');
    }
    return text + newLine + ']';
}

std::string exportFgd(const Profile& profile, const FgdOptions& options) {
    std::string text = "// Rain and snow entities, exported by Squall. The mod must contain the rain code.\r\n";
    for (const RainClass& rainClass : rainClasses(profile, options)) {
        text += "\r\n" + fgdText(rainClass, "\r\n") + "\r\n";
    }
    return text;
}

} // namespace squall::weather
