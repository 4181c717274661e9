#include "ui/window/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>

namespace mazewright {

QLocale ScopedTranslator::loadPreferredLocale() {
    const QString languageName = QSettings().value("language").toString();
    return languageName.isEmpty() ? QLocale::system() : QLocale(languageName);
}

ScopedTranslator::ScopedTranslator(const QLocale& locale) {
    auto& [appTranslator, qtTranslator] = translators_;
    // English has a catalog too, for its plurals.
    if (appTranslator.load(locale, "mazewright", "_", ":/translations") ||
        appTranslator.load(":/translations/mazewright_en")) {
        QCoreApplication::installTranslator(&appTranslator);
    }
    if (qtTranslator.load("qtbase_" + appTranslator.language(),
                          QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qtTranslator);
    }
}

} // namespace mazewright
