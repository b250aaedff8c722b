#pragma once

#include "app/ui/actions/ActionContext.h"
#include "bsp/logic/LogicEvent.h"

#include <QObject>

namespace squall::app {

class OpenActions;

/// Starts and stops the map, and tells of what needs the user while it plays.
class PlayActions : public QObject {
public:
    PlayActions(const ActionContext& context, OpenActions& opening);

    void playOrStop() const;
    /// Whether the selected entity has a name, by which it can be fired.
    bool canFireSelection() const;
    void fireSelection() const;

private:
    void tellOf(const bsp::LogicEvent& event) const;

    const ActionContext& context_;
    OpenActions& opening_;
};

} // namespace squall::app
