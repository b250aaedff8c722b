#include "app/ui/widgets/NoticeBar.h"

#include "app/text/QtText.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "app/ui/widgets/Tinted.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace squall::app {

NoticeBar::NoticeBar() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
}

void NoticeBar::post(Topic topic, const QString& text, const std::vector<Offer>& offers) {
    withdraw(topic);
    QWidget* strip = new Tinted<QWidget>(noticeColour);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(wrappingLabel(text), 1);
    for (const Offer& offer : offers) {
        row->addWidget(pushButton(offer.label, text, [this, topic, act = offer.act] {
            withdraw(topic);
            act();
        }));
    }
    row->addWidget(toolButton("×", Ui::tr("Close"), Ui::tr("Close this notice"), [this, topic] { withdraw(topic); }));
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
