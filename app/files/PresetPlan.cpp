#include "app/files/PresetPlan.h"

#include "app/files/MapFolders.h"
#include "app/files/SourceFile.h"
#include "app/files/StoredWeather.h"
#include "bsp/base/Error.h"
#include "weather/analysis/Fit.h"
#include "weather/analysis/Survey.h"
#include "weather/host/EffectEdits.h"

#include <algorithm>

namespace squall::app {
namespace {

namespace fs = std::filesystem;

/// The writes that give one map a constant weather.
class PresetWrite {
public:
    PresetWrite(const fs::path& map, const ModOptions& options)
        : opened_(openMap(map, options.open)), profile_(profileOf(opened_, options.profile)), pcs_(readPcsOf(opened_)),
          stored_(storedWeather(*opened_.map, pcs_, profile_)), rainEntities_(stored_.rainEntities) {
        if (!std::ranges::all_of(rainEntities_.modifiers, &weather::Modifier::isConstant)) {
            throw Error(Text::tr("Its weather is triggered, and a preset would override that. Open the map instead."));
        }
        if (const Remarks damage = opened_.damage(); !damage.empty()) {
            throw Error(damage.front());
        }
    }

    weather::Weather fit(const weather::Preset& preset) const {
        if (!profile_.hasBuzerCode()) {
            return !preset.id.empty()
                       ? preset.weather
                       : throw Error(Text::tr("Your own presets are for BUzer's weather, which {} does not have.",
                                              profile_.name));
        }
        const weather::Fit fit =
            weather::fitWeather(weather::Survey(opened_.map), preset, profile_,
                                {.keepsDistance = !preset.intensity, .keepsWind = !preset.intensity});
        if (!fit.weather) {
            throw Error(fit.message);
        }
        return *fit.weather;
    }

    /// Makes the plan's weather ready to be written, and tells the plan where it will go.
    void prepare(PresetPlan& plan) {
        if (profile_.hasBuzerCode()) {
            plan.replacesWeather = rainEntities_.settings.has_value();
            weather::applyConstantWeather(rainEntities_, plan.weather, placeForEntities(*opened_.map));
        } else {
            const weather::EffectIndex shown =
                firstShownEffect(rainEntities_.effects, profile_, weather::EffectKind::Precipitation);
            plan.replacesWeather = shown.has_value();
            const std::size_t effect =
                applyPreset(rainEntities_, shown, *weather::findPreset(plan.presetId), profile_, *opened_.map);
            plan.effectClass = rainEntities_.effects[effect].className;
        }
        const bool isPcs = savesAsPcs(rainEntities_, stored_, profile_);
        plan.files = {isPcs ? pcs_.writable : opened_.entityFile()};
        plan.advice = isPcs ? std::nullopt : disconnectAdvice(profile_);
        if (const fs::path source = isPcs ? fs::path() : linkedSource(opened_.path); !source.empty()) {
            source_.emplace(source);
            source_->setWeather(opened_, rainEntities_, profile_);
            if (source_->replacesOtherWeather()) {
                throw Error(Text::tr("{} has other weather than the compiled map.", fileNameOf(source)));
            }
            plan.files.push_back(source);
        }
        plan.stamps = opened_.stamps;
        for (const fs::path& file : plan.files) {
            requireWritable(file);
            plan.stamps.push_back(FileStamp::of(file));
        }
    }

    Remarks save(const weather::Weather& weather) const {
        if (savesAsPcs(rainEntities_, stored_, profile_)) {
            createFolderOf(pcs_.writable);
            return savePcs(pcs_.writable, weather, pcs_.bytes);
        }
        Remarks remarks = saveEntities(opened_.path, opened_, rainEntities_, profile_);
        append(remarks, source_ ? source_->save() : Remarks());
        return remarks;
    }

private:
    OpenedMap opened_;
    weather::Profile profile_;
    StoredPcs pcs_;
    StoredWeather stored_;
    weather::RainEntities rainEntities_;
    std::optional<SourceFile> source_;
};

} // namespace

PresetPlan planPreset(const fs::path& map, const weather::Preset& preset, const ModOptions& options) {
    PresetPlan plan{.map = map, .presetId = preset.id};
    plan.refusal = refusalOf(map, [&] {
        PresetWrite write(map, options);
        plan.weather = write.fit(preset);
        write.prepare(plan);
    });
    return plan;
}

PresetPlan carryOut(PresetPlan plan, const ModOptions& options) {
    const PresetPlan shown = plan;
    plan.refusal = refusalOf(plan.map, [&] {
        PresetWrite write(plan.map, options);
        write.prepare(plan);
        if (plan.files != shown.files || plan.stamps != shown.stamps) {
            throw Error(Text::tr("Its files have changed since the preview, and are left as they are."));
        }
        plan.remarks = write.save(plan.weather);
    });
    return plan;
}

} // namespace squall::app
