#pragma once

#include <QPushButton>

namespace mazewright {

/// Button that displays a color and opens a color dialog when clicked.
class ColorButton : public QPushButton {
    Q_OBJECT
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY colorChanged)
public:
    explicit ColorButton(const QColor& color);

    const QColor& color() const { return color_; }
    void setColor(const QColor& color);

signals:
    void colorChanged();

private:
    QColor color_;
};

} // namespace mazewright
