#pragma once

#include <QString>
#include <QWidget>

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

namespace squall::app {

/// Strips above the view for news and offers that should not stop the work as a dialog would.
class NoticeBar : public QWidget {
public:
    /// A new notice replaces the one on the same topic.
    enum class Topic : std::uint8_t { NoWeather, Recovery, Reading, Conflict, Result, Machine };

    struct Offer {
        QString label;
        std::function<void()> act;
    };

    NoticeBar();

    /// Taking an offer closes the notice.
    void post(Topic topic, const QString& text, const std::vector<Offer>& offers = {});
    void withdraw(Topic topic);

private:
    std::map<Topic, QWidget*> strips_;
};

} // namespace squall::app
