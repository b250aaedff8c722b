#pragma once

#include <QString>
#include <QWidget>

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

class QMenu;

namespace squall::app {

/// Strips above the view for news and offers that should not stop the work as a dialog would.
class NoticeBar : public QWidget {
public:
    /// A new notice replaces the one on the same topic.
    enum class Topic : std::uint8_t {
        Welcome,
        HalfLife,
        NoWeather,
        Recovery,
        Reading,
        Conflict,
        Result,
        Source,
        Play,
        Pick,
        Machine
    };

    struct Offer {
        QString label;
        std::function<void()> act;
        /// When set, the button opens a menu instead, which this fills.
        std::function<void(QMenu&)> fill;
    };

    NoticeBar();

    /// Taking an offer closes the notice. The first offer stands out, unless the topic is only an aside.
    void post(Topic topic, const QString& text, const std::vector<Offer>& offers = {});
    void withdraw(Topic topic);
    bool shows(Topic topic) const { return strips_.contains(topic); }

private:
    std::map<Topic, QWidget*> strips_;
};

} // namespace squall::app
