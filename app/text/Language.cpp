#include "app/text/Language.h"

#include "bsp/base/Text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace squall::app {
namespace {

std::string translate(const Text::Source& source) {
    const std::string english(source.english);
    // lupdate stores the singular as the message's disambiguation comment.
    const std::string singular(source.singular);
    const auto count = static_cast<int>(source.count % 1'000'000'000);
    for (const char* context : {"Ui", "Text"}) {
        std::string text = QCoreApplication::translate(context, english.c_str(), singular.c_str(), count).toStdString();
        if (text != english) {
            return text;
        }
    }
    return {};
}

QList<QTranslator*> installedTranslators() {
    return QCoreApplication::instance()->findChildren<QTranslator*>();
}

void install(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void useLanguage(const QString& code) {
    qDeleteAll(installedTranslators());
    // Qt reads LANGUAGE by itself only on Unix.
    const QString asked = qEnvironmentVariable("LANGUAGE");
    const bool systemIsRussian = (asked.isEmpty() ? QLocale::system().uiLanguages().value(0) : asked).startsWith("ru");
    const bool isRussian = code == "ru" || (code != "en" && systemIsRussian);
    if (isRussian) {
        install("squall_ru", ":/translations");
        install("qtbase_ru", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    Text::setTranslator(isRussian ? translate : nullptr);
}

} // namespace squall::app
