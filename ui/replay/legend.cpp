#include "ui/replay/legend.h"

#include "mazecore/i18n/translate.h"

#include <QPainter>

namespace mazewright {

namespace {

constexpr int swatchWidth = 18;
constexpr int swatchLabelGap = 5;
constexpr int entrySpacing = 12;

} // namespace

Legend::Legend(const ViewModel& viewModel, int rowCount)
    : viewModel_(viewModel), rowCount_(rowCount) {
    setAccessibleName(tr("Legend"));
}

void Legend::setEntries(std::vector<CellStateLegendEntry> entries, bool showsCursor) {
    const QStringList previousLabels = listTranslatedLabels();
    entries_ = std::move(entries);
    showsCursor_ = showsCursor;
    if (listTranslatedLabels() != previousLabels) {
        setToolTip(listTranslatedLabels().join(", "));
        updateGeometry();
    }
    update();
}

QStringList Legend::listTranslatedLabels() const {
    QStringList labels;
    for (const CellStateLegendEntry& entry : entries_) {
        labels += translateMessage(entry.label);
    }
    return showsCursor_ ? labels << tr("Current cell") : labels;
}

QSize Legend::sizeHint() const {
    int width = 0;
    for (const QString& label : listTranslatedLabels()) {
        width +=
            swatchWidth + swatchLabelGap + fontMetrics().horizontalAdvance(label) + entrySpacing;
    }
    return {rowCount_ > 1 ? 0 : width, rowCount_ * (fontMetrics().height() + 2)};
}

void Legend::paintSwatch(QPainter& painter, const QRect& swatchRect, CellState state) const {
    // Set and heat map entries cover a range of colors, drawn as three stripes.
    const int stripeCount = state >= CellState::FirstSetColor ? 3 : 1;
    for (int stripe = 0; stripe < stripeCount; ++stripe) {
        const size_t index =
            size_t(state) + size_t(stripe) * (state == CellState::FirstHeatmapLevel ? 63 : 1);
        painter.fillRect(swatchRect.adjusted(stripe * swatchRect.width() / stripeCount, 0, 0, 0),
                         QColor(viewModel_.renderStyle().cellStateColors()[index]));
    }
    painter.setPen(palette().color(QPalette::Disabled, QPalette::Text));
    painter.drawRect(swatchRect.adjusted(0, 0, -1, -1));
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QStringList labels = listTranslatedLabels();
    int x = 0;
    int y = 0;
    const int lineHeight = fontMetrics().height() + 2;
    for (int index = 0; index < labels.size(); ++index) {
        if (rowCount_ > 1 &&
            x + swatchWidth + swatchLabelGap + fontMetrics().horizontalAdvance(labels[index]) >
                width()) {
            x = 0;
            y += lineHeight;
        }
        const QRect swatchRect(x, y + lineHeight / 2 - 6, swatchWidth, 12);
        if (size_t(index) < entries_.size()) {
            paintSwatch(painter, swatchRect, entries_[index].state);
        } else {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(viewModel_.renderStyle().wall);
            painter.setBrush(viewModel_.renderStyle().cursor);
            painter.drawEllipse(QRectF(swatchRect).center() + QPointF(3, 0), 5, 5);
        }
        x += swatchWidth + swatchLabelGap;
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(QRect(x, y, width(), lineHeight), Qt::AlignVCenter, labels[index]);
        x += fontMetrics().horizontalAdvance(labels[index]) + entrySpacing;
    }
}

} // namespace mazewright
