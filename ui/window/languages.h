#pragma once

#include <QLocale>
#include <QTranslator>

#include <array>

namespace mazewright {

struct UiLanguage {
    const char* name;
    const char* title; ///< Native name of the language.
};

inline constexpr std::array languages{UiLanguage{"en", "English"}, UiLanguage{"ru", "Русский"},
                                      UiLanguage{"zh_CN", "简体中文"}};

/// Installs the application and Qt translators for the lifetime of this object.
class ScopedTranslator {
public:
    explicit ScopedTranslator(const QLocale& locale);

    /// Returns the locale stored in the settings, or the system locale if none is stored.
    static QLocale loadPreferredLocale();

private:
    std::array<QTranslator, 2> translators_;
};

} // namespace mazewright
