#include "weather/systems/featureful/FeaturefulClasses.h"

#include <algorithm>
#include <array>
#include <string>
#include <tuple>

namespace squall::weather {
namespace {

constexpr int noWindFlag = 4;
constexpr int roundFlag = 16;
constexpr int noMistFlag = 32;
constexpr int noSplashesFlag = 64;
constexpr int noRipplesFlag = 128;

// clang-format off
constexpr Caption area{"Area", "Область", [] { return Text::tr("Area"); }};
constexpr Caption drops{"Drops", "Капли", [] { return Text::tr("Drops"); }};
constexpr Caption flakes{"Flakes", "Снежинки", [] { return Text::tr("Flakes"); }};
constexpr Caption mist{"Mist", "Дымка", [] { return Text::tr("Mist"); }};
constexpr Caption splashes{"Splashes", "Брызги", [] { return Text::tr("Splashes"); }};
constexpr Caption ripples{"Ripples", "Круги", [] { return Text::tr("Ripples"); }};

constexpr FieldInfo whole(const Caption& caption, double sliderMax, double step, Text (*unit)(), Text (*help)()) {
    return {.isInteger = true, .sliderMin = 1, .sliderMax = sliderMax, .step = step, .limit = 32767, .caption = caption,
            .unit = unit, .help = help, .bits = 16, .zeroIsDefault = true};
}

constexpr FieldInfo seconds(const Caption& caption, double sliderMax, Text (*help)()) {
    return {.sliderMin = 0.01, .sliderMax = sliderMax, .step = 0.05, .limit = 327.67, .caption = caption,
            .unit = unitsOfTime, .help = help, .resolution = 100, .bits = 16, .zeroIsDefault = true};
}

constexpr FieldInfo byte(const Caption& caption, std::span<const Choice> choices, Text (*help)()) {
    return {.isInteger = true, .sliderMin = 1, .sliderMax = 255, .step = 5, .choices = choices, .limit = 255,
            .caption = caption, .help = help, .bits = 8, .zeroIsDefault = true};
}

Text heightHelp() { return Text::tr("Particles are born between these two heights above the player's head, or above the entity."); }
Text speedHelp() { return Text::tr("Each falls at a speed between these two."); }
Text sizeHelp() { return Text::tr("Each starts with a side between these two."); }

constexpr std::array<Choice, 2> renderModes{{
    {5, {"Additive", "Аддитивный", [] { return Text::tr("Additive"); }}},
    {4, {"Blended", "Смешивание", [] { return Text::tr("Blended"); }}}}};
constexpr std::array<Choice, 3> lightModes{{
    {2, {"Coloured", "Цветной", [] { return Text::tr("Coloured"); }}},
    {3, {"Grey", "Серый", [] { return Text::tr("Grey"); }}},
    {1, {"Unlit", "Без света", [] { return Text::tr("Unlit"); }}}}};

constexpr FieldInfo intensity = whole({"Intensity", "Интенсивность", [] { return Text::tr("Intensity"); }}, 1500, 10, nullptr,
    [] { return Text::tr("How many particles the game tries to make in each burst. Those with no sky above them are lost."); });
constexpr FieldInfo period = seconds({"Update period (seconds)", "Период (секунды)", [] { return Text::tr("Period"); }}, 1,
    [] { return Text::tr("The time from one burst to the next. A long one makes the weather come in waves."); });
constexpr FieldInfo distance = whole({"Distance", "Радиус", [] { return Text::tr("Distance"); }}, 2000, 10, unitsOfLength,
    [] { return Text::tr("Half the side of the square in which particles are born. A larger square spreads them thinner."); });
constexpr FieldInfo minHeight = whole({"Least height", "Высота от", [] { return Text::tr("Height from"); }}, 1000, 10, unitsOfLength, heightHelp);
constexpr FieldInfo maxHeight = whole({"Greatest height", "Высота до", [] { return Text::tr("Height to"); }}, 1000, 10, unitsOfLength, heightHelp);
constexpr FieldInfo minSize = whole({"Least size", "Размер от", [] { return Text::tr("Size from"); }}, 150, 1, unitsOfLength, sizeHelp);
constexpr FieldInfo maxSize = whole({"Greatest size", "Размер до", [] { return Text::tr("Size to"); }}, 150, 1, unitsOfLength, sizeHelp);
constexpr FieldInfo minSpeed = whole({"Least speed", "Скорость от", [] { return Text::tr("Speed from"); }}, 3000, 10, unitsOfSpeed, speedHelp);
constexpr FieldInfo maxSpeed = whole({"Greatest speed", "Скорость до", [] { return Text::tr("Speed to"); }}, 3000, 10, unitsOfSpeed, speedHelp);
constexpr FieldInfo size = whole({"Size", "Размер", [] { return Text::tr("Size"); }}, 100, 1, unitsOfLength,
    [] { return Text::tr("The side with which a ripple starts to grow."); });
constexpr FieldInfo width = whole({"Width", "Ширина", [] { return Text::tr("Width"); }}, 16, 1, unitsOfLength,
    [] { return Text::tr("The width of a drop's sprite."); });
constexpr FieldInfo length = whole({"Length", "Длина", [] { return Text::tr("Length"); }}, 300, 5, unitsOfLength,
    [] { return Text::tr("The height of a drop's sprite. Until it is set, it is 40 times the width."); });
constexpr FieldInfo life = seconds({"Life (seconds)", "Время жизни (секунды)", [] { return Text::tr("Life"); }}, 10,
    [] { return Text::tr("The longest that one lasts. If it is too short, they vanish in the air."); });
constexpr FieldInfo renderMode = byte({"Render mode", "Режим отрисовки", [] { return Text::tr("Drawn"); }}, renderModes,
    [] { return Text::tr("Whether the sprite is mixed with what lies behind it, or brightens it."); });
constexpr FieldInfo amount = byte({"Opacity (1-255)", "Непрозрачность (1-255)", [] { return Text::tr("Opacity"); }}, {},
    [] { return Text::tr("How strongly the sprite is drawn. Drops rise to 155 whatever they start with."); });
constexpr FieldInfo lightMode = byte({"Light", "Освещение", [] { return Text::tr("Light"); }}, lightModes,
    [] { return Text::tr("Whether the light on the floor below tints the sprite, only dims it, or does nothing."); });
constexpr FieldInfo sprite{
    .caption = {"Sprite", "Спрайт", [] { return Text::tr("Sprite"); }},
    .help = [] { return Text::tr("The sprite's path in the mod. If the game cannot find it, it draws none of these."); },
    .type = FieldType::Sprite};
// clang-format on

/// A class's fields, as they are added group by group.
class FieldList {
public:
    void open(const Caption* group) { group_ = group; }

    FieldInfo& add(FieldInfo info, std::string_view key, double value) {
        info.entityKey = key;
        info.defaultValue = value;
        info.group = group_;
        return fields.emplace_back(info);
    }

    void addFlag(int flag, const Caption& caption, Text (*help)()) {
        fields.push_back(flagField(flag, caption, help, group_));
    }

    /// The keys are those of the colour, the opacity, the render mode, the light and the sprite.
    void addStyle(const std::array<std::string_view, 5>& keys, const std::array<double, 4>& values,
                  std::string_view path) {
        add(colourField([] { return Text::tr("The colour that tints the sprite. Black stands for the default."); }),
            keys[0], values[0])
            .zeroIsDefault = true;
        add(amount, keys[1], values[1]);
        add(renderMode, keys[2], values[2]);
        add(lightMode, keys[3], values[3]);
        add(sprite, keys[4], 0).defaultSprite = path;
    }

    std::vector<FieldInfo> fields;

private:
    const Caption* group_ = nullptr;
};

void addCommonFields(FieldList& list, bool isSnow, bool isVolume) {
    list.add(intensity, "intensity", 150);
    list.add(period, "update_period", isSnow ? 0.5 : 0.3);
    if (!isVolume) {
        list.add(distance, "distance", 400);
    }
    list.fields.push_back(startsOnField());
    list.addFlag(indoorsFlag, {"Allow indoors", "И в помещении", [] { return Text::tr("Also indoors"); }},
                 [] { return Text::tr("Particles are born with no test for sky above them."); });
    list.addFlag(noWindFlag, {"Ignore wind", "Без ветра", [] { return Text::tr("No wind"); }},
                 [] { return Text::tr("Fall straight down. The game's wind is random, and has no keys."); });
    if (!isVolume) {
        list.open(&area);
        list.add(minHeight, "min_height", 100);
        list.add(maxHeight, "max_height", 300);
        list.addFlag(localizedFlag, {"Localized", "Вокруг энтити", [] { return Text::tr("Around the entity"); }},
                     [] { return Text::tr("Fall around the entity's origin instead of following the player."); });
        list.addFlag(roundFlag, {"Distance is a radius", "Круглая область", [] { return Text::tr("Round"); }},
                     [] { return Text::tr("Fall in a circle, more densely in its middle."); });
    }
}

void addRainFields(FieldList& list) {
    list.open(&drops);
    list.add(minSpeed, "raindrop_min_speed", 500).losesSign = true;
    list.add(maxSpeed, "raindrop_max_speed", 1800).losesSign = true;
    list.add(life, "raindrop_life", 1);
    list.add(width, "raindrop_width", 2);
    list.add(length, "raindrop_height", 80);
    list.addStyle({"rendercolor", "renderamt", "rendermode", "raindrop_light_mode", "raindrop_sprite"},
                  {255, 128, 4, 1}, "sprites/effects/rain.spr");
    list.open(&splashes);
    list.addFlag(noSplashesFlag, {"No splashes", "Без брызг", [] { return Text::tr("No splashes"); }},
                 [] { return Text::tr("Drops vanish where they land."); });
    list.add(minSize, "splash_min_size", 20);
    list.add(maxSize, "splash_max_size", 25);
    list.addStyle({"splash_rendercolor", "splash_renderamt", "splash_rendermode", "splash_light_mode", "splash_sprite"},
                  {255, 150, 5, 3}, "sprites/wsplash3.spr");
    list.open(&ripples);
    list.addFlag(noRipplesFlag, {"No ripples", "Без кругов", [] { return Text::tr("No ripples"); }},
                 [] { return Text::tr("Drops leave nothing on water."); });
    list.add(size, "ripple_size", 15);
    list.addStyle({"ripple_rendercolor", "ripple_renderamt", "ripple_rendermode", "ripple_light_mode", "ripple_sprite"},
                  {255, 150, 5, 3}, "sprites/effects/ripple.spr");
    list.open(&mist);
    list.addFlag(noMistFlag, {"No mist", "Без дымки", [] { return Text::tr("No mist"); }},
                 [] { return Text::tr("No puffs drift along the ground."); });
    list.add(minSize, "windpuff_min_size", 50);
    list.add(maxSize, "windpuff_max_size", 75);
    list.add(life, "windpuff_life", 6);
    list.addStyle(
        {"windpuff_rendercolor", "windpuff_renderamt", "windpuff_rendermode", "windpuff_light_mode", "windpuff_sprite"},
        {128, 128, 4, 1}, "sprites/gas_puff_01.spr");
}

void addSnowFields(FieldList& list) {
    list.open(&flakes);
    for (const auto& [info, key, value] :
         {std::tuple(minSpeed, "snowflake_min_speed", 100), {maxSpeed, "snowflake_max_speed", 200}}) {
        FieldInfo& speed = list.add(info, key, value);
        speed.losesSign = true;
        speed.sliderMax = 600;
    }
    list.add(life, "snowflake_life", 3);
    list.add(minSize, "snowflake_min_size", 2).sliderMax = 16;
    list.add(maxSize, "snowflake_max_size", 2.5).sliderMax = 16;
    list.addStyle({"rendercolor", "renderamt", "rendermode", "snowflake_light_mode", "snowflake_sprite"},
                  {128, 130, 5, 1}, "sprites/effects/snowflake.spr");
}

/// Reads the keys that start with `prefix`. Drops and flakes take their render keys without it.
ParticleStyle styleOf(const EffectClass& own, const Effect& effect, const std::string& prefix) {
    const std::string render = own.find(prefix + "rendermode") != nullptr ? prefix : "";
    const auto number = [&](const std::string& key) { return own.number(effect, key); };
    const glm::vec3 colour = colourOf(effect, *own.find(render + "rendercolor"));
    const auto toByte = [](float value) { return static_cast<std::uint8_t>(value); };
    const float mode = number(render + "rendermode");
    const float light = number(prefix + "light_mode");
    // A kind has just one of these three keys.
    const float side = number(prefix + "min_size") + number(prefix + "size") + number(prefix + "width");
    return {.sprite = spriteOf(effect, *own.find(prefix + "sprite")),
            .colour = {toByte(colour.r), toByte(colour.g), toByte(colour.b), toByte(number(render + "renderamt"))},
            .isAdditive = mode == 3 || mode == 5,
            .light = light == 2   ? ParticleLight::Colour
                     : light == 3 ? ParticleLight::Brightness
                                  : ParticleLight::None,
            .minSize = side,
            .maxSize = std::max(side, number(prefix + "max_size")),
            .life = number(prefix + "life")};
}

Emitter emitterOf(const EffectClass& own, const Effect& effect) {
    using enum ParticleKind;
    const auto has = [&](int flag) { return (effect.spawnflags & flag) != 0; };
    const std::string prefix = effect.isSnow() ? "snowflake_" : "raindrop_";
    const std::array speeds{own.number(effect, prefix + "min_speed"), own.number(effect, prefix + "max_speed")};
    Emitter emitter{.falls = effect.isSnow() ? Flake : Drop,
                    .attempts = static_cast<int>(own.number(effect, "intensity")),
                    .period = own.number(effect, "update_period"),
                    .distance = own.number(effect, "distance"),
                    .minHeight = own.number(effect, "min_height"),
                    .maxHeight = own.number(effect, "max_height"),
                    .isRound = has(roundFlag) && !effect.isBrush(),
                    .centre = has(localizedFlag) ? std::optional(effect.origin) : std::nullopt,
                    .testsSky = !has(indoorsFlag),
                    .followsWind = !has(noWindFlag),
                    .minSpeed = std::ranges::min(speeds),
                    .maxSpeed = std::ranges::max(speeds)};
    emitter.styles.of(emitter.falls) = styleOf(own, effect, prefix);
    if (effect.isSnow()) {
        return emitter;
    }
    const bool hasLength = gameInteger(effect.value("raindrop_height")) > 0;
    emitter.stretch = hasLength ? own.number(effect, "raindrop_height") / emitter.styles.of(Drop).minSize : 40;
    for (const auto& [kind, flag, keyPrefix] : {std::tuple(Mist, noMistFlag, "windpuff_"),
                                                {Splash, noSplashesFlag, "splash_"},
                                                {Ripple, noRipplesFlag, "ripple_"}}) {
        emitter.styles.of(kind) = has(flag) ? ParticleStyle() : styleOf(own, effect, keyPrefix);
    }
    emitter.styles.of(Splash).life = 0.3F;
    emitter.styles.of(Ripple).life = 2;
    return emitter;
}

EffectClass makeClass(std::string_view className, const Caption& caption) {
    const Effect bare{{}, std::string(className)};
    FieldList list;
    addCommonFields(list, bare.isSnow(), bare.isBrush());
    (bare.isSnow() ? addSnowFields : addRainFields)(list);
    return {.className = className,
            .owner = "Half-Life Featureful",
            .caption = caption,
            .switching = Switching::OnUnlessNamed,
            .fields = std::move(list.fields),
            .emitter = emitterOf};
}

struct PresetKeys {
    std::string_view id;
    double intensity = 0;
    double period = 0;
    double minSpeed = 0;
    double maxSpeed = 0;
    double life = 0;
    bool hasMist = false;
};

/// Short periods hide the bursts, and each life is long enough for the slowest to land on level ground.
constexpr auto presetKeys = std::to_array<PresetKeys>({{"drizzle", 40, 0.1, 400, 700, 1.5},
                                                       {"shower", 120, 0.1, 600, 1400, 1},
                                                       {"storm", 260, 0.1, 1000, 1800, 1, true},
                                                       {"light-snow", 70, 0.2, 60, 120, 6.5},
                                                       {"blizzard", 300, 0.1, 180, 320, 6}});

} // namespace

std::span<const EffectClass> featurefulClasses() {
    static const std::array classes{makeClass("env_rain", {"Rain", "Дождь", [] { return Text::tr("Rain"); }}),
                                    makeClass("env_snow", {"Snow", "Снег", [] { return Text::tr("Snow"); }}),
                                    makeClass("func_rainvolume", {"Rain inside a brush", "Дождь внутри браша",
                                                                  [] { return Text::tr("Rain volume"); }}),
                                    makeClass("func_snowvolume", {"Snow inside a brush", "Снег внутри браша",
                                                                  [] { return Text::tr("Snow volume"); }})};
    return classes;
}

std::vector<NeededSprite> stockSprites() {
    std::vector<Emitter> emitters;
    for (const EffectClass& own : featurefulClasses()) {
        emitters.push_back(emitterOf(own, {{}, std::string(own.className)}));
    }
    return spritesOf(emitters);
}

void setFeaturefulPreset(Effect& effect, const EffectClass& own, std::string_view presetId) {
    const auto found = std::ranges::find(presetKeys, presetId, &PresetKeys::id);
    const PresetKeys& keys = found != presetKeys.end() ? *found : presetKeys[1];
    const std::string prefix = effect.isSnow() ? "snowflake_" : "raindrop_";
    setValue(effect, *own.find("intensity"), keys.intensity);
    setValue(effect, *own.find("update_period"), keys.period);
    setValue(effect, *own.find(prefix + "min_speed"), keys.minSpeed);
    setValue(effect, *own.find(prefix + "max_speed"), keys.maxSpeed);
    setValue(effect, *own.find(prefix + "life"), keys.life);
    effect.spawnflags = (effect.spawnflags & ~noMistFlag) | (keys.hasMist || effect.isSnow() ? 0 : noMistFlag);
}

} // namespace squall::weather
