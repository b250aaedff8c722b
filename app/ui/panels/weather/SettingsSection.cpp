#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/WeatherDialogs.h"
#include "app/ui/panels/weather/FieldControls.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/widgets/Controls.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QGroupBox>

namespace squall::app {
namespace {

class SettingsSection : public QGroupBox {
public:
    explicit SettingsSection(WindowActions& actions) : document_(actions.context.document()) {
        addFieldControls(*sectionGrid(this), actions, weather::Owner::Settings, otherKeys_);
        connect(&document_, &Document::changed, this, &SettingsSection::refresh);
        refresh();
    }

private:
    void refresh() {
        setTitle(toQString(document_.profile().settingsClass));
        otherKeys_->setEnabled(document_.has(weather::Owner::Settings));
    }

    Document& document_;
    QAbstractButton* otherKeys_ = toolButton(Ui::tr("Other keys…"), Ui::tr("Other keys of the settings"),
                                             Ui::tr("Edit the keys that have no control here"),
                                             [this] { editOtherKeys(this, document_, weather::Owner::Settings); });
};

} // namespace

QWidget* settingsSection(WindowActions& actions) {
    return new SettingsSection(actions);
}

} // namespace squall::app
