#pragma once

#include <QWidget>

class QPaintEvent;

namespace squall::app {

class Workspace;

/// Plots drips and wind over time as the client gets them: what has played and what is still to come.
class FadePlot : public QWidget {
public:
    explicit FadePlot(const Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Workspace& workspace_;
    double paintedTime_ = 0;
};

} // namespace squall::app
