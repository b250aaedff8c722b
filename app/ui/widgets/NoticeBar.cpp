#include "app/ui/widgets/NoticeBar.h"

#include "app/text/QtText.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "app/ui/widgets/Tinted.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace squall::app {

NoticeBar::NoticeBar() {
    setObjectName("notices");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
}

void NoticeBar::post(Topic topic, const QString& text, const std::vector<Offer>& offers) {
    withdraw(topic);
    const bool isWarning = topic == Topic::Recovery || topic == Topic::Reading || topic == Topic::Conflict ||
                           topic == Topic::Source || topic == Topic::Machine;
    const ColourRole role = isWarning ? &Colours::warning : &Colours::accent;
    QWidget* strip = new Tinted<QWidget>(role, 32, 0);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(margin, 5, gap, 5);
    row->addWidget(symbolLabel(isWarning ? "warning" : "note", role));
    row->addWidget(wrappingLabel(text), 1);
    for (const Offer& offer : offers) {
        QPushButton* button = pushButton(offer.label, text, [this, topic, act = offer.act] {
            withdraw(topic);
            act();
        });
        if (offer.fill) {
            button->setMenu(filledOnShow(button, offer.fill));
        }
        setLook(button, &offer == offers.data() && topic != Topic::HalfLife ? ButtonLook::Primary : ButtonLook::Plain);
        row->addWidget(button);
    }
    row->addWidget(
        iconButton("close", Ui::tr("Close"), Ui::tr("Close this notice"), [this, topic] { withdraw(topic); }));
    layout()->addWidget(strip);
    strips_[topic] = strip;
}

void NoticeBar::withdraw(Topic topic) {
    if (const auto entry = strips_.extract(topic)) {
        entry.mapped()->hide();
        entry.mapped()->deleteLater();
    }
}

} // namespace squall::app
