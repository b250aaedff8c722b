#include "app/ui/actions/ExportActions.h"

#include "app/files/ImageFile.h"
#include "app/files/SourceFile.h"
#include "app/files/UserFolders.h"
#include "app/files/WeatherOutput.h"
#include "app/ui/actions/ActionContext.h"
#include "app/ui/dialogs/FgdDialog.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/FileDialogs.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "weather/analysis/CoveragePicture.h"
#include "weather/entities/EntityWriter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QPainter>

namespace squall::app {

namespace fs = std::filesystem;

namespace {

bool isOnDisk(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

/// Empty if the user cancels.
fs::path chooseModFolder(const ActionContext& context) {
    const bsp::GameFiles& files = context.opened().files;
    return files.holdsMod()
               ? files.gameFolder()
               : chooseFolder(&context.window, Ui::tr("The mod's folder, which holds “sprites”"), files.gameFolder());
}

/// Level editors keep their FGDs apart from the compiled maps.
fs::path suggestedFgd(const ActionContext& context) {
    const fs::path besideMap = context.suggest("rain.fgd");
    const fs::path folder = besideMap.parent_path();
    return lowerCase(fileNameOf(folder)) == "maps" ? folder.parent_path() / besideMap.filename() : besideMap;
}

/// The coverage picture, enlarged, with the legend beside it.
QImage poster(const weather::Coverage& coverage) {
    constexpr int leastSide = 800;
    constexpr int legendWidth = 240;
    const std::vector<weather::LegendEntry> legend = weather::coverageLegend();
    const QImage cells = toQImage(weather::pictureOf(coverage));
    const QSize size = cells.size() * std::max(1, leastSide / std::max({1, cells.width(), cells.height()}));
    QImage image(size.width() + legendWidth + 3 * margin,
                 std::max(size.height(), controlHeight * static_cast<int>(legend.size())) + 2 * margin,
                 QImage::Format_RGB32);
    image.fill(colours().window);
    QPainter painter(&image);
    painter.drawImage(QRect({margin, margin}, size), cells);
    painter.setPen(colours().text);
    for (QRect row(size.width() + 2 * margin, margin, legendWidth, controlHeight);
         const weather::LegendEntry& entry : legend) {
        const bsp::Rgba colour = weather::colourOf(entry.kind);
        painter.fillRect(row.left(), row.center().y() - margin / 2, margin, margin,
                         QColor(colour.r, colour.g, colour.b));
        painter.drawText(row.adjusted(margin + gap, 0, 0, 0), Qt::AlignVCenter, toQString(entry.name));
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         toQString(weather::shareText(coverage.share(entry.kind))));
        row.translate(0, controlHeight);
    }
    return image;
}

} // namespace

void exportFgd(const ActionContext& context) {
    context.attempt([&] {
        const std::optional<FgdChoice> choice = askAboutFgd(&context.window, context.document());
        if (!choice) {
            return false;
        }
        const std::string bytes = makeFgd(choice->gameFgd, context.document().profile(), choice->options);
        const fs::path target = choice->gameFgd.empty()
                                    ? chooseFileToSave(&context.window, Ui::tr("Save the FGD"), suggestedFgd(context),
                                                       Ui::tr("Entity definitions (*.fgd)"))
                                    : choice->gameFgd;
        if (!target.empty()) {
            context.report(Ui::tr("Saved {}.", fileNameOf(target)), saveFgd(target, bytes));
        }
        return true;
    });
}

void exportEnt(const ActionContext& context) {
    context.attempt([&] {
        const Document& document = context.document();
        const Remarks hazards = entityHazards(context.opened(), document.rainEntities(), document.profile());
        if (!hazards.empty() && ask(&context.window, joined(hazards, "\n\n"), {Ui::tr("Write anyway")}) != 0) {
            return false;
        }
        const fs::path target =
            chooseFileToSave(&context.window, Ui::tr("Export .ent"), context.suggest(context.opened().name() + ".ent"),
                             Ui::tr("Entity lists (*.ent)"));
        if (target.empty()) {
            return false;
        }
        if (extensionOf(target) != ".ent") {
            throw Error(toUtf8(target), Text::tr("the name must end in .ent"));
        }
        context.report(Ui::tr("Saved {}.", fileNameOf(target)),
                       saveEntities(target, context.opened(), document.rainEntities(), document.profile()));
        return true;
    });
}

void exportWeatherSource(const ActionContext& context) {
    context.attempt([&] {
        const Document& document = context.document();
        const fs::path target = chooseFileToSave(&context.window, Ui::tr("Export the weather"),
                                                 context.suggest(context.opened().name() + "_weather.map"),
                                                 Ui::tr("Sources (*.map *.MAP)"));
        if (target.empty()) {
            return false;
        }
        if (extensionOf(target) != ".map") {
            throw Error(toUtf8(target), Text::tr("the name must end in .map"));
        }
        Remarks remarks = saveWeatherAlone(target, context.opened(), document.rainEntities(), document.profile());
        append(remarks, entityHazards(context.opened(), document.rainEntities(), document.profile()));
        if (context.opened().isDemo()) {
            context.report(Ui::tr("Saved {}.", fileNameOf(target)), remarks);
            return true;
        }
        const QString command = toQString(embedCommandLine(target, context.opened(), document.profile()));
        remarks.insert(remarks.begin(), Text::tr("To put the weather back after each compile, add this as the last of "
                                                 "the compile steps: {}",
                                                 command.toStdString()));
        context.notices.post(
            NoticeBar::Topic::Result, Ui::tr("Saved {}.", fileNameOf(target)) + ' ' + joined(remarks, "\n"),
            {{Ui::tr("Copy the line"), [command] { QGuiApplication::clipboard()->setText(command); }}});
        return true;
    });
}

void exportSprites(const ActionContext& context) {
    context.attempt([&] {
        const fs::path folder = chooseModFolder(context);
        if (folder.empty()) {
            return false;
        }
        const std::vector<SpriteFile> sprites =
            spritesFor(folder, context.document().profile(), context.opened().files);
        if (sprites.empty()) {
            context.report(Ui::tr("The game has all the sprites that this weather needs."), {});
            return true;
        }
        QStringList present;
        for (const SpriteFile& sprite : sprites) {
            if (isOnDisk(sprite.path)) {
                present << toQString(fileNameOf(sprite.path));
            }
        }
        const int answer = present.isEmpty() ? 0
                                             : ask(&context.window,
                                                   Ui::tr("The mod already has {}.", present.join(", ").toStdString()),
                                                   {Ui::tr("Keep them"), Ui::tr("Replace them")});
        if (answer < 0) {
            return false;
        }
        Remarks remarks;
        int count = 0;
        for (const SpriteFile& sprite : sprites) {
            if (answer == 1 || !isOnDisk(sprite.path)) {
                append(remarks, saveSprite(sprite));
                ++count;
            }
        }
        context.workspace.reload();
        context.report(Ui::trn("{} sprites were written to {}.", "{} sprite was written to {}.", count, count,
                               displayText(toUtf8(sprites.back().path.parent_path()))),
                       remarks);
        return true;
    });
}

void copyAsMapEntities(const ActionContext& context) {
    context.attempt([&] {
        const Document& document = context.document();
        weather::WrittenEntities copy =
            weather::rainEntitiesForEditor(document.rainEntities(), document.profile(), document.map());
        append(copy.warnings, entityHazards(context.opened(), document.rainEntities(), document.profile()));
        QGuiApplication::clipboard()->setText(shownLines(copy.text));
        context.report(
            Ui::tr("Copied. In TrenchBroom use Paste at Original Position: a plain paste changes the height."),
            copy.warnings);
        return true;
    });
}

void exportCoverage(const ActionContext& context) {
    context.attempt([&] {
        const QImage image = poster(*context.workspace.analysis.coverage());
        const fs::path target =
            chooseFileToSave(&context.window, Ui::tr("Save the coverage"),
                             context.suggest(context.opened().name() + "-coverage.png"), Ui::tr("Pictures (*.png)"));
        if (!target.empty()) {
            saveImage(target, image);
            context.report(Ui::tr("Saved {}.", fileNameOf(target)));
        }
        return true;
    });
}

void saveScreenshot(const ActionContext& context, const std::function<QImage()>& capture) {
    context.attempt([&] {
        const fs::path folder = userFolder(QStandardPaths::PicturesLocation);
        fs::path target;
        for (int number = 1; target.empty() || isOnDisk(target); ++number) {
            target = folder / pathFromUtf8(fmt::format("{}-{:04}.png", context.opened().name(), number));
        }
        saveImage(target, capture());
        context.report(Ui::tr("Saved {}.", displayText(toUtf8(target))));
        return true;
    });
}

} // namespace squall::app
