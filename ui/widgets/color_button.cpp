#include "ui/widgets/color_button.h"

#include <QColorDialog>
#include <QPainter>

namespace mazewright {

ColorButton::ColorButton(const QColor& color) {
    setAutoDefault(false);
    setIconSize({32, 14});
    setColor(color);
    connect(this, &QPushButton::clicked, this, [this] {
        if (const QColor selectedColor = QColorDialog::getColor(color_, this);
            selectedColor.isValid()) {
            setColor(selectedColor);
        }
    });
}

void ColorButton::setColor(const QColor& color) {
    color_ = color;
    QPixmap swatch(iconSize());
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(swatch.rect().adjusted(1, 1, -1, -1), color);
    setIcon(swatch);
    setText(color.name());
    emit colorChanged();
}

} // namespace mazewright
