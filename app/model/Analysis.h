#pragma once

#include "app/model/Task.h"
#include "viewer/Camera.h"
#include "viewer/navigation/TopView.h"
#include "weather/analysis/Coverage.h"
#include "weather/analysis/Fit.h"
#include "weather/analysis/Gauge.h"
#include "weather/analysis/Survey.h"
#include "weather/checks/Finding.h"
#include "weather/model/Presets.h"
#include "weather/model/Weather.h"

#include <QElapsedTimer>
#include <QObject>
#include <QStringList>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <variant>
#include <vector>

class QTimer;

namespace squall::app {

class Document;
class Playback;

/// Recomputes the coverage, the worst gauge and the findings off the UI thread as the document changes. An edit stops
/// the work that it has made stale.
class Analysis : public QObject {
    Q_OBJECT

public:
    struct Fitted {
        weather::Fit fit;
        /// A good view of the weather. Empty if the camera has one already, or if the height was given.
        std::optional<viewer::Camera> view;
    };

    Analysis(const Document& document, const Playback& playback);
    ~Analysis() override;

    /// These results are null or empty until their first result for this map. The coverage and the
    /// gauge are also empty while there is no weather.
    const weather::Coverage* coverage() const { return coverage_ ? &*coverage_ : nullptr; }
    /// The top view that frames the places where players go.
    const std::optional<viewer::TopView>& topView() const { return topView_; }
    const std::optional<weather::Gauge>& worstGauge() const { return worstGauge_; }
    const std::vector<weather::Finding>& findings() const { return findings_; }
    /// The ids of the findings that findings() leaves out, and how many that now is.
    const QStringList& dismissed() const { return dismissed_; }
    std::size_t dismissedCount() const { return allFindings_.size() - findings_.size(); }
    void setDismissed(const QStringList& ids);
    /// Whether the findings describe the document's current state. Only then may their fixes be applied.
    bool isCurrent() const { return isCurrent_; }

    /// Schedules a new analysis. Call it after a change that the document does not know of, such as a new sprite file.
    void refresh();

    /// fit calls `done` on the UI thread, unless `receiver` has been destroyed, a map has been opened or
    /// reloaded, or the request has been cancelled or replaced by a later one.
    void fit(const weather::Preset& preset, const weather::FitOptions& options, const viewer::Camera& camera,
             QObject* receiver, const std::function<void(const Fitted&)>& done);
    void cancelFit();
    bool isFitting() const { return isFitting_; }

signals:
    /// The top view comes before the first coverage, and has no signal of its own.
    void coverageChanged();
    void gaugeChanged();
    void findingsChanged();

private:
    class LazySurvey;
    struct Findings {
        std::vector<weather::Finding> list;
        std::size_t modifierCount = 0;
        bool isDraft = false;
    };
    /// The results for one state of the document, in the order in which they come.
    using Result =
        std::variant<viewer::TopView, std::optional<weather::Coverage>, std::optional<weather::Gauge>, Findings>;

    void followMap(bool isSameFile);
    void followPlayback();
    void start();
    void take(const Result& result);

    const Document& document_;
    const Playback& playback_;
    QTimer* delay_;
    QElapsedTimer sinceStart_;
    std::shared_ptr<LazySurvey> survey_;
    std::stop_source surveyStop_;
    Task<Result> following_;
    Task<Fitted> fitting_;
    bool isFitting_ = false;
    /// The playback's settled weather at its last change.
    weather::Weather weather_;
    std::optional<bool> isDeathmatch_;

    std::optional<viewer::TopView> topView_;
    std::optional<weather::Coverage> coverage_;
    std::optional<weather::Gauge> worstGauge_;
    std::vector<weather::Finding> allFindings_;
    /// How many modifiers there were for those findings, which name them by index.
    std::size_t checkedModifiers_ = 0;
    std::vector<weather::Finding> findings_;
    QStringList dismissed_;
    bool isCurrent_ = false;
};

} // namespace squall::app
