#include "tests/support/EntityText.h"

namespace squall::test {

QByteArray entityText(const QStringList& entities) {
    QString text;
    for (QString entity : entities) {
        text += R"({"classname" ")" + entity.replace(' ', "\" \"").replace('=', "\" \"").replace(',', ' ') + "\"}\n";
    }
    return text.toUtf8();
}

} // namespace squall::test
