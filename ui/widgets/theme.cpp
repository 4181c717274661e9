#include "ui/widgets/theme.h"

#include "mazecore/render/render_style.h"

#include <QApplication>
#include <QStyle>

namespace mazewright {

namespace {

QPalette createPaletteFromBaseColors(const QColor& window, const QColor& base, const QColor& button,
                                     const QColor& text) {
    QPalette palette(button, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blendColors(text, window, 0.58));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, blendColors(base, window, 0.5));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, blendColors(text, window, 0.3));
    palette.setColor(QPalette::Highlight, 0x2F7FF0);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, 0x3D8BF5);
    return palette;
}

} // namespace

void applyUiTheme(const QString& name) {
    static const QString systemStyle = QApplication::style()->name();
    const bool isBuiltIn = name == "light" || name == "dark";
    // Native styles ignore much of a palette.
    if (const QString style = isBuiltIn ? "fusion" : systemStyle;
        style != QApplication::style()->name()) {
        QApplication::setStyle(style);
    }
    if (name == "light") {
        QApplication::setPalette(
            createPaletteFromBaseColors(0xF5F6F8, Qt::white, 0xF5F6F8, 0x1D232D));
    } else if (name == "dark") {
        QApplication::setPalette(
            createPaletteFromBaseColors(0x2D323B, 0x15181D, 0x3A414C, 0xE4E8EE));
    } else {
        QApplication::setPalette(QPalette());
    }
}

} // namespace mazewright
