#include "app/ui/panels/MapCards.h"

#include "app/text/QtText.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/PlainText.h"

#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <array>

namespace squall::app {
namespace {

/// An item's text is its lines. This role has a Tone for each of them.
constexpr int tonesRole = Qt::UserRole;
constexpr int thumbnailRole = Qt::UserRole + 1;
constexpr QSize thumbnailSize(96, 60);
constexpr int lineHeight = 16;

enum class Tone : std::uint8_t { Error, Warning, Dim, Plain, Accent };
constexpr std::array toneColours{&Colours::error, &Colours::warning, &Colours::dim, &Colours::text, &Colours::accent};

class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const auto lines = static_cast<int>(index.data(tonesRole).toByteArray().size());
        return {thumbnailSize.width(), std::max(thumbnailSize.height(), lines * lineHeight + 2) + gap};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->save();
        const QRect picture(option.rect.topLeft() + QPoint(gap / 2, gap / 2), thumbnailSize);
        drawBox(*painter, picture, colours().sunken);
        if (const auto image = index.data(thumbnailRole).value<QImage>(); !image.isNull()) {
            QBrush brush(image);
            brush.setTransform(
                QTransform::fromTranslate(picture.x(), picture.y())
                    .scale(1.0 * picture.width() / image.width(), 1.0 * picture.height() / image.height()));
            painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            painter->setPen(Qt::NoPen);
            painter->setBrush(brush);
            painter->drawRoundedRect(picture, 5, 5);
        }

        const QStringList lines = index.data().toString().split('\n');
        const QByteArray tones = index.data(tonesRole).toByteArray();
        QRect line(picture.right() + gap, picture.top(), option.rect.right() - picture.right() - margin,
                   lineHeight + 2);
        for (qsizetype i = 0; i < tones.size(); ++i) {
            painter->setFont(i == 0 ? headingFont() : smallFont());
            painter->setPen(colours().*toneColours.at(tones[i]));
            painter->drawText(line, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(lines.value(i), Qt::ElideRight, line.width()));
            line.translate(0, lineHeight);
        }
        painter->restore();
    }
};

struct Lines {
    QStringList texts;
    QByteArray tones;

    void add(Tone tone, const QString& text) {
        texts << text.simplified();
        tones += static_cast<char>(tone);
    }
};

void addProblems(Lines& lines, const std::vector<weather::Problem>& problems) {
    if (!problems.empty()) {
        const Text worst = weather::titleOf(problems.front());
        lines.add(static_cast<Tone>(weather::severityOf(problems.front())),
                  problems.size() == 1 ? toQString(worst) : Ui::tr("{}, and {} more", worst, problems.size() - 1));
    }
}

void addWay(Lines& lines, const ModMaps::Way& way) {
    if (!way.arrival) {
        lines.add(Tone::Dim, "→ " + toQString(way.nextMap));
    } else if (way.arrival == weather::Arrival::CutOff) {
        lines.add(Tone::Warning, Ui::tr("→ {}: cut off", way.nextMap));
    } else if (way.arrival == weather::Arrival::Carried) {
        lines.add(Tone::Accent, Ui::tr("→ {}: carried", way.nextMap));
    } else {
        lines.add(Tone::Dim, Ui::tr("→ {}: replaced", way.nextMap));
    }
}

} // namespace

void showAsMapCards(QListWidget& list) {
    list.setItemDelegate(new CardDelegate(&list));
    list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void fillMapCard(QListWidgetItem& item, const MapSummary& summary, const std::vector<ModMaps::Way>& ways, bool isOpen) {
    constexpr std::size_t mostWays = 8;
    Lines lines;
    lines.add(isOpen ? Tone::Accent : Tone::Plain, shown(toUtf8(summary.path.stem())));
    if (!summary.refusal.empty()) {
        lines.add(Tone::Error, Ui::tr("It cannot be opened"));
    } else {
        lines.add(summary.makesRain ? Tone::Plain : Tone::Dim,
                  summary.weather.empty() ? "…" : toQString(summary.weather));
    }
    addProblems(lines, summary.problems);
    for (std::size_t way = 0; way < std::min(ways.size(), mostWays); ++way) {
        addWay(lines, ways[way]);
    }
    item.setText(lines.texts.join('\n'));
    item.setData(tonesRole, lines.tones);
    item.setData(thumbnailRole, summary.thumbnail);
    item.setToolTip(plainToolTip(summary.refusal.empty() ? item.text() : toQString(summary.refusal)));
}

} // namespace squall::app
