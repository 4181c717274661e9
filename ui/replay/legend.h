#pragma once

#include "ui/editor/view_model.h"

#include <QWidget>

namespace mazewright {

/// Displays a color swatch and a label for each cell state that an algorithm uses.
class Legend : public QWidget {
    Q_OBJECT
public:
    Legend(const ViewModel& viewModel, int rowCount);

    void setEntries(std::vector<CellStateLegendEntry> entries, bool showsCursor);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList listTranslatedLabels() const;
    void paintSwatch(QPainter& painter, const QRect& swatchRect, CellState state) const;

    const ViewModel& viewModel_;
    int rowCount_;
    std::vector<CellStateLegendEntry> entries_;
    bool showsCursor_ = false;
};

} // namespace mazewright
