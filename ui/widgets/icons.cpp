#include "ui/widgets/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace mazewright {

namespace {

class SvgIconEngine final : public QIconEngine {
public:
    explicit SvgIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new SvgIconEngine(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString color =
            QGuiApplication::palette()
                .color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText)
                .name();
        const QString key =
            QString("icon %1 %2 %3 %4").arg(name_, color).arg(size.width()).arg(mode);
        QPixmap rendered;
        if (QFile file(":/icons/" + name_ + ".svg");
            !QPixmapCache::find(key, &rendered) && file.open(QIODevice::ReadOnly)) {
            rendered = QPixmap(size);
            rendered.fill(Qt::transparent);
            {
                QPainter painter(&rendered);
                painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 0.9);
                QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1()))
                    .render(&painter);
            }
            QPixmapCache::insert(key, rendered);
        }
        return rendered;
    }

private:
    QString name_;
};

} // namespace

QIcon loadPaletteTintedSvgIcon(const QString& name) {
    return QIcon(new SvgIconEngine(name));
}

} // namespace mazewright
