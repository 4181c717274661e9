#include "mazecore/render/fonts.h"

#include <QGuiApplication>

#include <array>

namespace mazewright {

void ensureGuiApplication() {
    if (QCoreApplication::instance() == nullptr) {
        static std::array<std::string, 3> argumentStrings{"mazewright", "-platform", "offscreen"};
        static std::array<char*, 4> arguments{argumentStrings[0].data(), argumentStrings[1].data(),
                                              argumentStrings[2].data()};
        static int argumentCount = argumentStrings.size();
        // Never destroyed: Qt's own statics would be destroyed before it.
        [[maybe_unused]] static const auto* application =
            new QGuiApplication(argumentCount, arguments.data());
    }
}

QFont getLabelFont() {
    ensureGuiApplication();
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setStyleHint(QFont::SansSerif);
    return font;
}

} // namespace mazewright
