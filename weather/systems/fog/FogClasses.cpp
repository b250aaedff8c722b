#include "weather/systems/fog/FogClasses.h"

#include "weather/systems/fog/Fog.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace squall::weather {
namespace {

/// About how far away the engine draws its sky box.
constexpr float skyBoxDepth = 4096;
constexpr int fogsSkyFlag = 2;

// clang-format off
constexpr Caption fogCaption{"Fog", "Туман", [] { return Text::tr("Fog"); }};
constexpr Caption fades{"Fades", "Переходы", [] { return Text::tr("Fades"); }};

constexpr FieldInfo start{
    .entityKey = "startdist", .isInteger = true, .sliderMax = 4000, .limit = 32767,
    .caption = {"Start distance", "Начало", [] { return Text::tr("Starts at"); }}, .unit = unitsOfLength,
    .help = [] { return Text::tr("The depth up to which linear fog hides nothing."); }, .bits = 16};
constexpr FieldInfo end{
    .entityKey = "enddist", .isInteger = true, .sliderMax = 8000, .limit = 32767,
    .caption = {"End distance", "Конец", [] { return Text::tr("Ends at"); }}, .unit = unitsOfLength,
    .help = [] { return Text::tr("The depth from which linear fog hides everything. Unless it is beyond the start, "
                                 "there is no fog."); }, .bits = 16};
constexpr FieldInfo fadeIn{
    .entityKey = "fadein", .isInteger = true, .sliderMax = 60, .step = 1, .limit = 32767,
    .caption = {"Fade in (seconds)", "Появление (секунды)", [] { return Text::tr("Fade in"); }}, .unit = unitsOfTime,
    .help = [] { return Text::tr("How long the fog takes to close in once it is fired."); }, .group = &fades, .bits = 16};
constexpr FieldInfo hold{
    .entityKey = "holdtime", .sliderMax = 120, .step = 1, .limit = 86'400,
    .caption = {"Hold time (0 is for ever)", "Длительность (0: всегда)", [] { return Text::tr("Hold"); }}, .unit = unitsOfTime,
    .help = [] { return Text::tr("How long the fog stays after it has faded in. With 0 it stays until it is fired again."); },
    .group = &fades};
constexpr FieldInfo fadeOut{
    .entityKey = "fadeout", .isInteger = true, .sliderMax = 60, .step = 1, .limit = 32767,
    .caption = {"Fade out (seconds)", "Исчезновение (секунды)", [] { return Text::tr("Fade out"); }}, .unit = unitsOfTime,
    .help = [] { return Text::tr("How long the fog takes to lift."); }, .group = &fades, .bits = 16};
constexpr FieldInfo density{
    .entityKey = "density", .sliderMax = 0.005, .step = 0.0001, .limit = 1,
    .caption = {"Density", "Плотность", [] { return Text::tr("Density"); }},
    .help = [] { return Text::tr("How quickly the fog thickens with depth."); }, .resolution = 100'000};

constexpr std::array<Choice, 4> fogTypes{{
    {0, {"Default", "По умолчанию", [] { return Text::tr("Default"); }}},
    {3, {"Linear", "Линейный", [] { return Text::tr("Linear"); }}},
    {1, {"Exp", "Exp", [] { return Text::compose("Exp"); }}},
    {2, {"Exp2", "Exp2", [] { return Text::compose("Exp2"); }}}}};
constexpr FieldInfo fogType{
    .entityKey = "fogtype", .isInteger = true, .choices = fogTypes, .limit = 3,
    .caption = {"Fog type", "Тип тумана", [] { return Text::tr("Law"); }},
    .help = [] { return Text::tr("Linear fog goes by its start and its end, and the others by the density. The "
                                 "default is exp2."); }, .bits = 8};
constexpr FieldInfo skyFog{
    .entityKey = "skyfog", .sliderMax = 1, .step = 0.05, .limit = 1, .defaultValue = 0.5,
    .caption = {"Fog on the sky", "Туман на небе", [] { return Text::tr("On the sky"); }},
    .help = [] { return Text::tr("The share of the sky that the fog's colour takes."); }, .resolution = 100};
// clang-format on

FieldInfo fogColour() {
    return colourField([] { return Text::tr("The colour that far things fade to."); });
}

Fog tinted(FogLaw law, const EffectClass& own, const Effect& effect) {
    return {.law = law, .colour = colourOf(effect, *own.find("rendercolor")) / 255.0F};
}

/// GoldSrc's own fog, which a mod asks the engine for.
Fog engineFog(FogLaw law, const EffectClass& own, const Effect& effect, float from, float to) {
    Fog fog = tinted(to > from ? law : FogLaw::None, own, effect);
    fog.start = from;
    fog.end = to;
    fog.isTwoPass = true;
    fog.clears = FogClears::WaistDeep;
    return fog;
}

Fog spiritFog(const EffectClass& own, const Effect& effect) {
    const auto distance = [&](std::string_view key) {
        return own.number(effect, key) != 0 ? own.number(effect, key) : 1;
    };
    Fog fog = engineFog(FogLaw::Linear, own, effect, distance(start.entityKey), distance(end.entityKey));
    fog.skyDepth = skyBoxDepth;
    return fog;
}

Fog counterStrikeFog(const EffectClass& own, const Effect& effect) {
    const float rate = own.number(effect, density.entityKey);
    Fog fog = engineFog(rate > 0 && rate <= maxCounterStrikeDensity ? FogLaw::Exp2 : FogLaw::None, own, effect, 0, 1);
    fog.density = rate;
    return fog;
}

Fog featurefulFog(const EffectClass& own, const Effect& effect) {
    Fog fog = spiritFog(own, effect);
    const float type = own.number(effect, fogType.entityKey);
    fog.law = !fog.isOn() || type == 3 ? fog.law : type == 1 ? FogLaw::Exp : FogLaw::Exp2;
    fog.density = own.number(effect, density.entityKey);
    fog.skyDepth = (effect.spawnflags & fogsSkyFlag) != 0 ? skyBoxDepth : 0;
    fog.clears = FogClears::Submerged;
    return fog;
}

Fog svenFog(const EffectClass& own, const Effect& effect) {
    Fog fog = engineFog(FogLaw::Linear, own, effect, own.number(effect, "iuser2"), own.number(effect, "iuser3"));
    fog.skyDepth = skyBoxDepth;
    return fog;
}

/// Fog from a key of worldspawn, whose density is `scale` times the key's.
Fog worldFog(FogLaw law, float scale, const EffectClass& own, const Effect& effect) {
    const float rate = scale * own.number(effect, "density");
    Fog fog = tinted(rate > 0 ? law : FogLaw::None, own, effect);
    fog.density = rate;
    fog.clears = FogClears::Submerged;
    return fog;
}

Fog xashFog(const EffectClass& own, const Effect& effect) {
    return worldFog(FogLaw::Split, 0.000025F * 5 / 6, own, effect);
}

Fog primeFog(const EffectClass& own, const Effect& effect) {
    Fog fog = worldFog(FogLaw::Exp, 0.00005F * std::numbers::ln2_v<float>, own, effect);
    // PrimeXT unpacks the density in the place of each channel.
    fog.colour = glm::vec3(std::pow(own.number(effect, "density") / 255, 1 / 2.2F));
    fog.skyDepth = skyBoxDepth / 4;
    return fog;
}

Fog paranoia2Fog(const EffectClass& own, const Effect& effect) {
    return worldFog(FogLaw::Exp, 0.000025F, own, effect);
}

Fog diffusionFog(const EffectClass& own, const Effect& effect) {
    return worldFog(FogLaw::Radial, 0.000005F, own, effect);
}

Fog quakeFog(const EffectClass& own, const Effect& effect) {
    Fog fog = worldFog(FogLaw::Exp2, 1.0F / 64, own, effect);
    fog.skyShare = std::clamp(own.number(effect, skyFog.entityKey), 0.0F, 1.0F);
    fog.dimsAdditive = true;
    fog.clears = FogClears::Never;
    return fog;
}

EffectClass spiritLine(std::string_view owner, FogFade fade) {
    return {.className = "env_fog",
            .owner = owner,
            .caption = fogCaption,
            .switching = Switching::OnUnlessNamed,
            .fields = {fogColour(), start, end, startsOnField(), fadeIn, hold, fadeOut},
            .fog = spiritFog,
            .fade = fade,
            .fadesAtStart = true};
}

EffectClass featureful() {
    EffectClass own = spiritLine("Half-Life Featureful", FogFade::End);
    FieldInfo stepped = density;
    stepped.defaultValue = 0.001;
    stepped.resolution = 10'000;
    stepped.bits = 32;
    stepped.zeroIsDefault = true;
    own.fields.insert(own.fields.begin() + 1, {fogType, stepped});
    own.fields.push_back(flagField(fogsSkyFlag,
                                   {"Fog the sky", "Туман на небе", [] { return Text::tr("Covers the sky"); }},
                                   [] { return Text::tr("Without this the sky stays clear."); }));
    own.fog = featurefulFog;
    own.fadesAtStart = false;
    return own;
}

EffectClass sven() {
    const auto renamed = [](FieldInfo info, std::string_view key, double value) {
        info.entityKey = key;
        info.defaultValue = value;
        return info;
    };
    return {.className = "env_fog",
            .owner = "Sven Co-op",
            .caption = fogCaption,
            .switching = Switching::OnUnlessFlagged,
            .fields = {fogColour(), renamed(start, "iuser2", 128), renamed(end, "iuser3", 1024),
                       flagField(startFlag, {"Start off", "Сначала выключено", [] { return Text::tr("Starts off"); }},
                                 [] { return Text::tr("The fog waits to be fired."); })},
            .fog = svenFog};
}

/// A field as the words of worldspawn's key "fog" from this one on.
FieldInfo inFogKey(FieldInfo info, std::size_t word) {
    info.entityKey = "fog";
    info.word = word;
    return info;
}

EffectClass xashLine(std::string_view owner, Fog (*fog)(const EffectClass&, const Effect&)) {
    FieldInfo byte = inFogKey(density, 3);
    byte.isInteger = true;
    byte.sliderMax = byte.limit = 255;
    byte.step = byte.resolution = 1;
    byte.bits = 8;
    return {.className = "worldspawn",
            .owner = owner,
            .caption = {"Fog (R G B density)", "Туман (R G B плотность)"},
            .fields = {inFogKey(fogColour(), 0), byte},
            .fog = fog};
}

EffectClass quake() {
    FieldInfo colour = inFogKey(fogColour(), 1);
    colour.limit = 1;
    colour.defaultValue = 77;
    FieldInfo rate = inFogKey(density, 0);
    rate.sliderMax = 0.3;
    rate.step = 0.005;
    rate.resolution = 1000;
    rate.limit = 10;
    return {.className = "worldspawn",
            .owner = "Quake",
            .caption = {"Fog (density R G B)", "Туман (плотность R G B)"},
            .fields = {colour, rate, skyFog},
            .fog = quakeFog};
}

} // namespace

std::span<const EffectClass> allFogClasses() {
    static const std::array classes{spiritLine("Spirit of Half-Life", FogFade::Whole),
                                    spiritLine("Paranoia", FogFade::End),
                                    EffectClass{.className = "env_fog",
                                                .owner = "Counter-Strike",
                                                .caption = fogCaption,
                                                .fields = {fogColour(), density},
                                                .fog = counterStrikeFog,
                                                .readsOnlyFirst = true},
                                    featureful(),
                                    sven(),
                                    xashLine("XashXT", xashFog),
                                    xashLine("PrimeXT", primeFog),
                                    xashLine("Paranoia 2", paranoia2Fog),
                                    xashLine("Diffusion", diffusionFog),
                                    quake()};
    return classes;
}

const EffectClass& fogClass(FogCode code) {
    return allFogClasses()[static_cast<std::size_t>(code)];
}

void setVisibility(Effect& effect, const EffectClass& own, float depth) {
    for (const std::string_view key : {"startdist", "iuser2", "enddist", "iuser3"}) {
        if (const FieldInfo* info = own.find(key)) {
            const bool isStart = key == "startdist" || key == "iuser2";
            setValue(effect, *info, std::max(1.0F, std::round(isStart ? depth / 160 : depth * 1.05F / 10) * 10));
        }
    }
    if (const FieldInfo* info = own.find("density")) {
        // Under every law but the linear one, the depth is in inverse proportion to the density.
        const double probe = info->sliderMax;
        setValue(effect, *info, probe);
        Fog fog = own.fog(own, effect);
        fog.law = fog.law == FogLaw::Linear ? FogLaw::Exp2 : fog.law;
        const double wanted = std::min(probe * fog.depthOf(lostClarity).value_or(depth) / depth, 2 * probe);
        setValue(effect, *info, std::max(1.0, std::round(wanted * info->resolution)) / info->resolution);
    }
}

} // namespace squall::weather
