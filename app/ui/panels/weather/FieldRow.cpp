#include "app/ui/panels/weather/FieldRow.h"

#include "app/files/WeatherOutput.h"
#include "app/model/Document.h"
#include "app/text/QtText.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/NumberBox.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/systems/buzer/Message.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace squall::app {
QString fieldHelp(const weather::FieldInfo& info) {
    QStringList lines{toQString(info.help())};
    if (!info.unit().empty()) {
        lines << Ui::tr("Unit: {}", info.unit());
    }
    lines << Ui::tr("Entity key: {}", info.entityKey.empty() ? "origin" : info.entityKey);
    if (!info.pcsKey.empty()) {
        lines << Ui::tr("Key in a .pcs: {}", info.pcsKey);
    }
    return lines.join('\n');
}

FieldRow::FieldRow(QGridLayout& grid, Document& document, weather::Field field, QWidget* button)
    : QObject(&grid), document_(document), info_(weather::infoOf(field)), label_(plainLabel(toQString(info_.label()))),
      slider_(new QSlider(Qt::Horizontal)),
      box_(new NumberBox([field](std::string_view text) { return weather::readValue(field, text); }, info_.step)),
      hint_(hintLabel()) {
    for (QWidget* widget : std::initializer_list<QWidget*>{label_, slider_, box_}) {
        describe(widget, label_->text(), fieldHelp(info_));
    }
    ignoreWheelUntilFocused(slider_);
    slider_->setMinimumWidth(60);
    slider_->setSingleStep(info_.step);
    slider_->setPageStep(10 * info_.step);

    const int row = grid.rowCount();
    auto* middle = new QHBoxLayout;
    middle->addWidget(slider_, 1);
    if (button != nullptr) {
        middle->addWidget(button);
    }
    grid.addWidget(label_, row, 0);
    grid.addLayout(middle, row, 1);
    grid.addWidget(box_, row, 2);
    grid.addWidget(hint_, row + 1, 0, 1, 3);
    grid.setColumnStretch(1, 1);

    connect(slider_, &QSlider::valueChanged, this, [this](int value) { document_.dragValue(info_.field, value); });
    connect(slider_, &QSlider::sliderPressed, &document, &Document::endGesture);
    connect(slider_, &QSlider::sliderReleased, &document, &Document::endGesture);
    connect(box_, &NumberBox::edited, this, [this](double value) {
        document_.dragValue(info_.field, value);
        refresh();
    });
    connect(box_, &NumberBox::editingFinished, &document, &Document::endGesture);
    connect(box_, &NumberBox::refused, this, [this](const QString& reason) { showHint(hint_, reason); });
    connect(&document, &Document::changed, this, &FieldRow::refresh);
    refresh();
}

void FieldRow::refresh() {
    const bool exists = document_.has(info_.owner);
    for (QWidget* widget : std::initializer_list<QWidget*>{label_, slider_, box_}) {
        widget->setEnabled(exists);
    }
    const double value = weather::valueOf(document_.rainEntities(), document_.selected(), info_.field);
    const QSignalBlocker blocker(slider_);
    fitRange();
    slider_->setValue(static_cast<int>(std::lround(value)));
    box_->showValue(value);
    const bool wraps = weather::wouldWrap(document_.profile(), info_.field, value) && !document_.savesAsPcs();
    showHint(hint_, wraps ? toQString(wrapWarning(document_.profile(), info_, value)) : QString());
}

void FieldRow::fitRange() {
    double lowest = info_.sliderMin;
    double highest = info_.sliderMax;
    if (info_.sliderRange == weather::SliderRange::MapHeight && document_.hasMap()) {
        // The slider reaches a little past the map's faces, to show that rain stops there.
        constexpr double margin = 64;
        lowest = document_.extent().min.z - margin;
        highest = document_.extent().max.z + margin;
    } else if (info_.sliderRange == weather::SliderRange::DripLimit) {
        highest = std::max<double>(highest, std::min(document_.profile().maxDrips, weather::maxMessageDrips));
    }
    slider_->setRange(static_cast<int>(std::max(lowest, -info_.limit)),
                      static_cast<int>(std::min(highest, info_.limit)));
}

} // namespace squall::app
