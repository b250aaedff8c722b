#include "app/files/ImageFile.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/WeatherDialogs.h"
#include "app/ui/panels/weather/FieldControls.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace squall::app {
namespace {

/// Makes a mode's button show the sprite that it is drawn with, and say whose that is.
void showSprite(QToolButton* button, const Workspace& workspace,
                viewer::WeatherSprite viewer::WeatherSprites::* which) {
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto refresh = [button, &workspace, which] {
        if (const viewer::WeatherSprites* sprites = workspace.sprites().get()) {
            const viewer::WeatherSprite& sprite = sprites->*which;
            const QString source =
                sprite.where.empty()
                    ? Ui::tr("The mod has no {}, so Squall's own sprite is drawn. Export sprites gives it to the mod.",
                             sprite.name)
                    : Ui::tr("The weather is drawn with {}.", sprite.where);
            button->setIcon(spriteIcon(toQImage(sprite.image)));
            button->setToolTip(plainToolTip(source + "\n\n" + button->accessibleDescription()));
        }
    };
    QObject::connect(&workspace, &Workspace::assetsChanged, button, refresh);
    refresh();
}

} // namespace

void addSettingsSection(QGridLayout& grid, WindowActions& actions) {
    Document& document = actions.context.document();
    QPushButton* fit = pushButton(Ui::tr("Fit to map"), fitHelp(), [&actions] { actions.editing.fit(); });
    QWidget* more = menuButton(
        "more", Ui::tr("More for the whole map"),
        Ui::tr("Edit the keys that have no control here, or delete the weather"), [&actions, &document](QMenu& menu) {
            menu.addAction(Ui::tr("Other keys…"), &menu,
                           [&] { editOtherKeys(&actions.context.window, document, weather::Owner::Settings); });
            menu.addAction(Ui::tr("Delete all weather"), &menu, [&] { actions.editing.clearWeather(); });
        });
    QLabel* className = addHeading(grid, Ui::tr("Whole map"), {fit, more});
    const QList<QToolButton*> modes = addFieldControls(grid, document, weather::Owner::Settings);
    showSprite(modes.at(0), actions.context.workspace, &viewer::WeatherSprites::rain);
    showSprite(modes.at(1), actions.context.workspace, &viewer::WeatherSprites::snow);
    const auto refresh = [className, fit, more, &document] {
        const bool isDry = document.hasMap() && !document.has(weather::Owner::Settings);
        fit->setText(isDry ? Ui::tr("Add weather") : Ui::tr("Fit to map"));
        setLook(fit, isDry ? ButtonLook::Primary : ButtonLook::Plain);
        className->setText(toQString(document.profile().settingsClass));
        more->setEnabled(document.has(weather::Owner::Settings));
    };
    QObject::connect(&document, &Document::changed, className, refresh);
    refresh();
}

} // namespace squall::app
