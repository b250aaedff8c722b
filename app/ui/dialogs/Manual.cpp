#include "app/ui/dialogs/Manual.h"

#include "app/text/QtText.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/PlainText.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace squall::app {
namespace {

constexpr int pictureWidth = 720;

/// The name by which Markdown links point to a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class Page : public QTextBrowser {
public:
    Page() {
        setFrameShape(NoFrame);
        setOpenLinks(false);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            if (link.isRelative()) {
                open(source().resolved(link));
            } else {
                QDesktopServices::openUrl(link);
            }
        });
        connect(this, &QTextBrowser::sourceChanged, this, &Page::dress);
    }

    void open(const QUrl& url) {
        setSource(url.adjusted(QUrl::RemoveFragment), QTextDocument::MarkdownResource);
        for (QTextBlock block = document()->begin(); url.hasFragment() && block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == url.fragment()) {
                verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()) -
                                              gap);
            }
        }
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        QImage picture = QImage(':' + source().resolved(name).path())
                             .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

private:
    /// Qt sets Markdown with no room round its headings and cells.
    void dress() {
        document()->setDocumentMargin(3 * gap);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(3 * gap);
                format.setBottomMargin(gap);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorder(1);
                format.setBorderBrush(QColor(colours().line));
                format.setCellPadding(6);
                format.setTopMargin(gap);
                format.setBottomMargin(gap);
                table->setFormat(format);
            }
        }
    }
};

/// The pages in the order in which the README's table lists them.
QListWidget* contentsFor(Page* page) {
    auto* list = new QListWidget;
    const auto add = [list](const QString& title, const QString& path) {
        (new QListWidgetItem(title, list))->setData(Qt::UserRole, QUrl("qrc:/manual/" + path));
    };
    add("Squall", "README.md");
    QFile readme(":/manual/README.md");
    readme.open(QIODevice::ReadOnly);
    for (const QRegularExpressionMatch& row :
         QRegularExpression(R"(\n\| \[([^\]]+)\]\(([^)]+)\))").globalMatch(QString::fromUtf8(readme.readAll()))) {
        add(row.captured(1), row.captured(2));
    }
    list->setFrameShape(QFrame::NoFrame);
    list->setFixedWidth(180);
    describe(list, Ui::tr("Contents"), Ui::tr("The pages of the manual"));
    QObject::connect(list, &QListWidget::currentItemChanged, page, [page](const QListWidgetItem* item) {
        if (item != nullptr && item->data(Qt::UserRole) != page->source()) {
            page->open(item->data(Qt::UserRole).toUrl());
        }
    });
    QObject::connect(page, &QTextBrowser::sourceChanged, list, [list](const QUrl& source) {
        list->setCurrentIndex(
            list->model()->match(list->model()->index(0, 0), Qt::UserRole, source, 1, Qt::MatchExactly).value(0));
    });
    list->setCurrentRow(1);
    return list;
}

} // namespace

void showManual(QWidget* window) {
    auto* dialog = window->findChild<QDialog*>("manual");
    if (dialog == nullptr) {
        dialog = new QDialog(window);
        dialog->setObjectName("manual");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(Ui::tr("Manual"));
        auto* page = new Page;
        auto* row = new QHBoxLayout(dialog);
        row->setContentsMargins(gap, gap, 0, 0);
        row->addWidget(contentsFor(page));
        row->addWidget(page, 1);
        dialog->resize(QSize(1000, 760).boundedTo(window->screen()->availableSize() * 0.9));
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace squall::app
