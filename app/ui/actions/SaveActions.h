#pragma once

#include "app/files/OpenedMap.h"
#include "app/files/SourceFile.h"
#include "app/files/StoredWeather.h"
#include "app/ui/actions/ActionContext.h"
#include "weather/model/RainEntities.h"

#include <QString>

#include <filesystem>
#include <memory>
#include <optional>

namespace squall::app {

/// The actions that store the document where the game reads it. Each returns whether it did.
class SaveActions {
public:
    explicit SaveActions(const ActionContext& context) : context_(context) {}

    /// Saves a .pcs if the game reads one and it can hold everything, and otherwise writes entities.
    bool save();
    bool savePcs();
    bool savePcsAs();
    bool writeEntities();
    bool removeEntities();
    /// Lets the user choose the source that Save keeps in step with the map.
    bool linkSource();

    /// Asks what to do with unsaved edits. False if the user wants to stay.
    bool mayLeave();

private:
    bool saveDemo();
    /// Saves the rain as a .pcs, and any change of the effects into the map.
    bool saveBesidePcs();
    /// Asks first, and then does writeIntoMap.
    bool saveAsEntities(const weather::RainEntities& rainEntities);
    bool savePcsTo(const std::filesystem::path& target);
    /// `rainEntities` must not refer to the document's own, which a reload may replace.
    bool writeIntoMap(const weather::RainEntities& rainEntities);
    /// Makes `source` ready to be saved, or leaves it empty if only the map is to be written. False if nothing is.
    bool prepareSource(const weather::RainEntities& rainEntities, std::optional<SourceFile>& source) const;
    bool isSourceBehind() const;
    void warnOfNextCompile();
    bool setPcsAside();
    bool mayReplacePcs(const StoredPcs& now) const;
    bool mayWriteMap(const weather::RainEntities& rainEntities) const;
    bool mayReplaceChanged(const std::filesystem::path& file) const;
    bool confirm(const QString& question, const QString& answer) const;
    void reloadMap() const;

    const ActionContext& context_;
    /// The map that the user has agreed to have entities written into.
    std::filesystem::path agreedMap_;
};

} // namespace squall::app
