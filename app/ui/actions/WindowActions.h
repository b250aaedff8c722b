#pragma once

#include "app/ui/actions/ActionContext.h"
#include "app/ui/actions/EditActions.h"
#include "app/ui/actions/EffectActions.h"
#include "app/ui/actions/OpenActions.h"
#include "app/ui/actions/PlayActions.h"
#include "app/ui/actions/SaveActions.h"
#include "app/ui/actions/StoryActions.h"

namespace squall::app {

/// All that the menus and panels can do.
struct WindowActions {
    explicit WindowActions(const ActionContext& place) : context(place) {}

    ActionContext context;
    SaveActions saving{context};
    OpenActions opening{context, saving};
    EditActions editing{context, saving};
    StoryActions story{context};
    EffectActions effects{context, story};
    PlayActions playing{context, opening};
};

} // namespace squall::app
