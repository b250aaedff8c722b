#pragma once

#include "app/files/OpenedMap.h"
#include "app/files/StoredWeather.h"
#include "weather/checks/Check.h"
#include "weather/entities/Dialects.h"
#include "weather/model/Profile.h"

namespace squall::app {

/// What the checks need to know of the files. The survey and the weather are left to the caller.
inline weather::CheckInput checkInputFor(const OpenedMap& opened, const StoredPcs& pcs, const weather::Profile& profile,
                                         bool isProfileChosen) {
    weather::CheckInput input{
        .files = opened.files, .profile = profile, .mapName = opened.name(), .entFile = opened.entFile};
    if (pcs.reading || !pcs.refusal.empty()) {
        input.pcs = weather::PcsFile{pcs.reading, pcs.refusal};
    }
    input.isProfileGuessed = !isProfileChosen && weather::profileOfMod(opened.files) == nullptr;
    return input;
}

} // namespace squall::app
