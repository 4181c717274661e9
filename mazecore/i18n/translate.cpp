#include "mazecore/i18n/translate.h"

#include <QCoreApplication>

namespace mazewright {

QString translateMessage(const char* text) {
    return QCoreApplication::translate("core", text);
}

QString translateMessage(const Error& error) {
    return QString::fromStdString(substituteNumberedPlaceholders(
        translateMessage(error.messageTemplate()).toStdString(), error.arguments()));
}

} // namespace mazewright
