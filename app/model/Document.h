#pragma once

#include "app/files/OpenedMap.h"
#include "app/files/SafeFile.h"
#include "app/files/StoredWeather.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/host/EffectEdits.h"
#include "weather/model/Effect.h"
#include "weather/model/Fields.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"
#include "weather/story/Timeline.h"
#include "weather/systems/EffectClass.h"
#include "weather/systems/buzer/Server.h"

#include <QObject>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QUndoStack;

namespace squall::app {

/// The open map and its weather as edited. Widgets show it, and change it only through undoable edits.
class Document : public QObject {
    Q_OBJECT

public:
    struct State {
        weather::RainEntities rainEntities;
        weather::Profile profile;
        /// The modifier that the panel and the view show.
        weather::ModifierIndex selected;
        /// The effect of each kind that the user has picked or edited. The view shows it even if it starts off.
        std::array<weather::EffectIndex, 2> picks;

        weather::EffectIndex& picked(weather::EffectKind kind) { return picks[static_cast<std::size_t>(kind)]; }

        bool operator==(const State&) const = default;
    };

    Document();

    void open(std::shared_ptr<const OpenedMap> opened, const weather::Profile& profile);
    /// Takes the reloaded map and reads its .pcs again. Unsaved edits stay; with none, the weather follows the files.
    void reload(std::shared_ptr<const OpenedMap> opened);

    /// Until a map is open, only the state and the undo stack may be used.
    bool hasMap() const { return opened_ != nullptr; }
    const std::shared_ptr<const OpenedMap>& opened() const { return opened_; }
    const bsp::Map& map() const { return *opened_->map; }
    /// The box of the world's faces.
    const bsp::Box& extent() const { return extent_; }
    const StoredPcs& pcs() const { return pcs_; }
    const StoredWeather& stored() const { return stored_; }

    const weather::RainEntities& rainEntities() const { return state_.rainEntities; }
    const weather::Profile& profile() const { return state_.profile; }
    weather::ModifierIndex selected() const { return state_.selected; }
    const weather::Modifier* selectedModifier() const;
    /// The index in Map::entities() of the entity that holds this modifier, if the map has it yet, and the reverse.
    std::optional<std::uint32_t> entityOf(weather::ModifierIndex modifier) const;
    weather::ModifierIndex modifierOf(std::optional<std::uint32_t> entity) const;
    /// Whether there are settings, or a selected modifier, for the fields of this owner to belong to.
    bool has(weather::Owner owner) const {
        return owner == weather::Owner::Settings ? rainEntities().settings.has_value() : selected().has_value();
    }
    /// The settings with the selected modifier at full strength.
    weather::Weather weather() const { return weather::weatherOf(rainEntities(), selected()); }

    /// The effect of a kind that the panel shows, and its class.
    weather::EffectIndex shownEffect(weather::EffectKind kind) const;
    const weather::EffectClass* shownClass(weather::EffectKind kind) const;
    std::vector<std::size_t> pickedEffects() const;
    /// Whether there is rain or snow of the profile's system.
    bool hasPrecipitation() const;
    /// What fires the edited weather, and when. The reference holds until the document changes.
    const weather::Timeline& timeline() const;

    /// The level editor's file that Save keeps in step with the map's entities. Empty if there is none.
    const std::filesystem::path& source() const { return source_; }
    /// The source's stamp when it was linked, last written by Squall, or compiled.
    const FileStamp& sourceStamp() const { return sourceStamp_; }
    /// Takes the source as it is on disk now.
    void linkSource(const std::filesystem::path& source);

    /// Whether Save writes the rain into the .pcs and not as entities.
    bool savesAsPcs() const { return app::savesAsPcs(rainEntities(), stored_, profile()); }
    /// How the weather gets to the game, or will once it is saved.
    weather::Source destination() const;
    /// Whether the edited weather differs from what the game would read from the files.
    bool isModified() const;
    bool areEffectsModified() const { return !areSameEffects(rainEntities(), stored_.entities); }
    /// Whether a reload brought other weather while there were unsaved edits.
    bool hasConflict() const { return hasConflict_; }
    /// Reads the .pcs that was just written, and leaves the edited weather as it is.
    void notePcsSaved();
    /// Counts the current weather as saved. The demo needs this, since its own files cannot change.
    void markSavedElsewhere();

    void edit(const Text& name, const std::function<void(State&)>& change);
    /// Like edit, but consecutive edits with the same name merge into one undo step until endGesture.
    void editInGesture(const Text& name, const std::function<void(State&)>& change);
    void endGesture() { ++gesture_; }

    void dragValue(weather::Field field, double value);
    /// Changes the shown effect of a kind, if there is one, as editInGesture does.
    void dragEffect(const Text& name, weather::EffectKind kind, const std::function<void(weather::Effect&)>& change);
    void replaceRainEntities(const Text& name, const weather::RainEntities& rainEntities);
    /// Gives the settings and the selected modifier these values, and adds them if they are missing. A profile of
    /// another system gives way to BUzer's.
    void setWeather(const Text& name, const weather::Weather& weather);
    void setProfile(const weather::Profile& profile);
    void select(weather::ModifierIndex modifier);
    void pickEffect(std::size_t effect);

    QUndoStack* undoStack() const { return undoStack_; }
    /// Renames the edits on the undo stack in the current language.
    void retranslateEdits();

signals:
    /// `isSameFile` is set after a reload. `changed` follows.
    void mapChanged(bool isSameFile);
    void changed();
    void pcsSaved();

private:
    class Edit;

    void show(const State& state);
    void readStoredWeather() { stored_ = storedWeather(map(), pcs_, profile()); }

    std::shared_ptr<const OpenedMap> opened_;
    bsp::Box extent_;
    StoredPcs pcs_;
    StoredWeather stored_;
    std::filesystem::path source_;
    FileStamp sourceStamp_;
    mutable std::optional<weather::Timeline> timeline_;
    std::optional<weather::RainEntities> savedElsewhere_;
    bool hasConflict_ = false;
    State state_;
    QUndoStack* undoStack_;
    int gesture_ = 0;
};

} // namespace squall::app
