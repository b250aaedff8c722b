#include "app/files/ImageFile.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/WeatherDialogs.h"
#include "app/ui/panels/weather/FieldControls.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace squall::app {
namespace {

/// Shows the sprite that the weather is drawn with, and whose it is.
QWidget* spriteButton(const ActionContext& context) {
    QToolButton* button = toolButton(Ui::tr("Sprite"), Ui::tr("The sprite that the weather is drawn with"),
                                     [&context] { context.showPanel("files"); });
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setFont(smallFont());
    button->setAutoRaise(true);
    const auto refresh = [button, &context] {
        if (const viewer::WeatherSprites* sprites = context.workspace.sprites().get()) {
            const viewer::WeatherSprite& sprite = context.document().weather().isSnow() ? sprites->snow : sprites->rain;
            button->setIcon(spriteIcon(toQImage(sprite.image)));
            button->setText(sprite.where.empty() ? Ui::tr("Built in") : Ui::tr("Mod's"));
            button->setToolTip(plainToolTip(
                sprite.where.empty()
                    ? Ui::tr("The mod has no {}, so Squall's own sprite is drawn. Export sprites gives it to the mod.",
                             sprite.name)
                    : Ui::tr("The weather is drawn with {}.", sprite.where)));
        }
    };
    QObject::connect(&context.document(), &Document::changed, button, refresh);
    refresh();
    return button;
}

} // namespace

void addSettingsSection(QGridLayout& grid, WindowActions& actions) {
    Document& document = actions.context.document();
    QWidget* fit = pushButton(Ui::tr("Fit to map"), fitHelp(), [&actions] { actions.editing.fit(); });
    QWidget* more = menuButton(
        "more", Ui::tr("More for the whole map"),
        Ui::tr("Edit the keys that have no control here, or delete the weather"), [&actions, &document](QMenu& menu) {
            menu.addAction(Ui::tr("Other keys…"), &menu,
                           [&] { editOtherKeys(&actions.context.window, document, weather::Owner::Settings); });
            menu.addAction(Ui::tr("Delete all weather"), &menu, [&] { actions.editing.clearWeather(); });
        });
    QLabel* className = addHeading(grid, Ui::tr("Whole map"), {fit, more});
    addFieldControls(grid, document, weather::Owner::Settings, spriteButton(actions.context));
    const auto refresh = [className, more, &document] {
        className->setText(toQString(document.profile().settingsClass));
        more->setEnabled(document.has(weather::Owner::Settings));
    };
    QObject::connect(&document, &Document::changed, className, refresh);
    refresh();
}

} // namespace squall::app
