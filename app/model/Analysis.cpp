#include "app/model/Analysis.h"

#include "app/files/CheckInputs.h"
#include "app/model/Document.h"
#include "app/model/Playback.h"
#include "app/model/Preferences.h"
#include "app/text/QtText.h"
#include "viewer/navigation/Vantage.h"

#include <QPointer>
#include <QTimer>

#include <algorithm>
#include <mutex>

namespace squall::app {
namespace {

/// Milliseconds before a new map is analysed, so that its first frame is drawn first.
constexpr int delayAfterOpening = 400;
/// An edit is analysed at once. While a slider is dragged, this many milliseconds between starts leave time to draw.
constexpr qint64 leastInterval = 50;

} // namespace

/// A map's survey, computed by the first worker thread that needs it.
class Analysis::LazySurvey {
public:
    LazySurvey(std::shared_ptr<const bsp::Map> map, std::stop_token stop)
        : map_(std::move(map)), stop_(std::move(stop)) {}

    /// Null once the map has been closed.
    std::shared_ptr<const weather::Survey> get() {
        std::call_once(once_, [this] {
            survey_ = std::make_shared<const weather::Survey>(map_, stop_);
            topView_ = viewer::topViewOf(*survey_);
        });
        return stop_.stop_requested() ? nullptr : survey_;
    }

    /// Valid once `get` has returned a survey.
    const viewer::TopView& topView() const { return topView_; }

private:
    std::shared_ptr<const bsp::Map> map_;
    std::stop_token stop_;
    std::once_flag once_;
    std::shared_ptr<const weather::Survey> survey_;
    viewer::TopView topView_;
};

Analysis::Analysis(const Document& document, const Playback& playback)
    : document_(document), playback_(playback), delay_(new QTimer(this)) {
    sinceStart_.start();
    delay_->setSingleShot(true);
    connect(delay_, &QTimer::timeout, this, &Analysis::start);
    connect(&document, &Document::mapChanged, this, &Analysis::followMap);
    connect(&document, &Document::changed, this, &Analysis::refresh);
    connect(&playback, &Playback::changed, this, &Analysis::followPlayback);
}

Analysis::~Analysis() {
    surveyStop_.request_stop();
}

void Analysis::followMap(bool isSameFile) {
    std::exchange(surveyStop_, {}).request_stop();
    following_.cancel();
    cancelFit();
    survey_ = std::make_shared<LazySurvey>(document_.opened()->map, surveyStop_.get_token());
    delay_->start(delayAfterOpening);
    isCurrent_ = false;
    if (!isSameFile) {
        topView_.reset();
        coverage_.reset();
        worstGauge_.reset();
        allFindings_.clear();
        findings_.clear();
        emit coverageChanged();
        emit gaugeChanged();
    }
    emit findingsChanged();
}

void Analysis::followPlayback() {
    const weather::Weather weather = playback_.settledWeather();
    const bool isOtherWeather = weather != std::exchange(weather_, weather);
    if (playback_.isDeathmatch() != std::exchange(isDeathmatch_, playback_.isDeathmatch()) || isOtherWeather) {
        refresh();
    }
}

void Analysis::refresh() {
    if (!document_.hasMap()) {
        return;
    }
    if (!delay_->isActive()) {
        delay_->start(static_cast<int>(std::max<qint64>(0, leastInterval - sinceStart_.elapsed())));
    }
    if (std::exchange(isCurrent_, false)) {
        emit findingsChanged();
    }
}

void Analysis::start() {
    sinceStart_.start();
    weather::CheckInput input =
        checkInputFor(*document_.opened(), document_.pcs(), document_.profile(),
                      Preferences::profileFor(document_.opened()->files.gameFolder()).has_value());
    input.rainEntities = document_.rainEntities();
    input.isDeathmatch = isDeathmatch_;
    input.source = document_.destination();

    weather::Drafting drafting{.edited = document_.selected()};
    if (input.rainEntities.modifiers.size() == checkedModifiers_) {
        drafting.older = allFindings_;
    }

    const auto work = [input, weather = weather_, emitters = playback_.previewedEffects().emitters(), survey = survey_,
                       drafting](QPromise<Result>& promise, const std::stop_token& stop) mutable {
        input.survey = survey->get();
        if (!input.survey) {
            return;
        }
        promise.addResult(Result(survey->topView()));
        const bool hasWeather = input.rainEntities.settings && input.profile.hasBuzerCode();
        std::optional<weather::Coverage> coverage;
        if (hasWeather) {
            coverage = weather::computeCoverage(*input.survey, weather, input.profile, weather::surveyCellSize, stop);
        } else if (!emitters.empty()) {
            coverage = weather::computeCoverage(*input.survey, emitters, weather::surveyCellSize, stop);
        }
        promise.addResult(Result(std::move(coverage)));
        promise.addResult(
            Result(hasWeather ? weather::worstGauge(*input.survey, weather, input.profile, stop) : std::nullopt));
        const std::size_t modifierCount = input.rainEntities.modifiers.size();
        drafting.take = [&](std::vector<weather::Finding> draft) {
            promise.addResult(Result(Findings{std::move(draft), modifierCount, true}));
        };
        if (std::optional<std::vector<weather::Finding>> findings = weather::check(input, stop, drafting)) {
            promise.addResult(Result(Findings{*std::move(findings), modifierCount}));
        }
    };
    following_.start(work, [this](const Result& result) { take(result); });
}

void Analysis::take(const Result& result) {
    if (const auto* topView = std::get_if<viewer::TopView>(&result)) {
        topView_ = *topView;
    } else if (const auto* coverage = std::get_if<std::optional<weather::Coverage>>(&result)) {
        coverage_ = *coverage;
        emit coverageChanged();
    } else if (const auto* gauge = std::get_if<std::optional<weather::Gauge>>(&result)) {
        worstGauge_ = *gauge;
        emit gaugeChanged();
    } else {
        const auto& findings = std::get<Findings>(result);
        allFindings_ = findings.list;
        checkedModifiers_ = findings.modifierCount;
        if (!findings.isDraft) {
            following_.cancel();
            isCurrent_ = !delay_->isActive();
        }
        setDismissed(dismissed_);
    }
}

void Analysis::setDismissed(const QStringList& ids) {
    dismissed_ = ids;
    findings_ = allFindings_;
    std::erase_if(findings_, [&](const weather::Finding& finding) { return ids.contains(toQString(finding.id())); });
    emit findingsChanged();
}

void Analysis::fit(const weather::Preset& preset, const weather::FitOptions& options, const viewer::Camera& camera,
                   QObject* receiver, const std::function<void(const Fitted&)>& done) {
    isFitting_ = true;
    fitting_.start(
        [preset, options, camera, profile = document_.profile(), lazySurvey = survey_](QPromise<Fitted>& promise,
                                                                                       const std::stop_token&) {
            if (const auto survey = lazySurvey->get()) {
                const weather::Fit fit = weather::fitWeather(*survey, preset, profile, options);
                const viewer::Camera view =
                    fit.weather && !options.height ? viewer::cameraInWeather(*survey, *fit.weather, camera) : camera;
                promise.addResult(Fitted{fit, view != camera ? std::optional(view) : std::nullopt});
            }
        },
        [this, done, guard = QPointer(receiver)](const Fitted& fitted) {
            isFitting_ = false;
            if (guard) {
                done(fitted);
            }
        });
}

void Analysis::cancelFit() {
    fitting_.cancel();
    isFitting_ = false;
}

} // namespace squall::app
