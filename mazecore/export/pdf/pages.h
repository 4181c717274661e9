#pragma once

#include "mazecore/base/error.h"
#include "mazecore/render/image_layout.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace mazewright {

inline constexpr double pointsPerMillimeter = 72 / 25.4;

struct PaperSize {
    static constexpr const char* parameterName = "paper";

    const char* name;
    const char* title;
    QSizeF size; ///< In points, the default unit of page lengths.
};

std::span<const PaperSize> getPaperSizes();

struct PageSetup {
    std::string paperName = "a4";
    bool landscape = false;
    double marginMm = 0;
    std::optional<double> cellSizeMm{};
    int pageColumnCount = 0; ///< Number of pages that the maze spans horizontally; 0 for automatic.
};

/// Pages that can be painted on any device: a PDF, a printer or a preview image.
struct PagedDocument {
    QSizeF pageSize;
    int pageCount = 0;
    QString title;
    std::function<void(QPainter&, int pageIndex)> paintPage;
    std::vector<Error> warnings{};

    /// Renders page `pageIndex` to an image that is `height` pixels high.
    QImage renderPage(int pageIndex, int height) const;
};

/// Paints a maze on a page at a given scale.
class PageMazeRenderer {
public:
    PageMazeRenderer(Scene scene, const ImageExportOptions& options);

    /// In cell widths, including the outer walls and any arrows.
    QSizeF size() const { return {bounds_.width(), bounds_.height()}; }
    double computeScaleToFit(QSizeF availableSize) const {
        return std::min(availableSize.width() / size().width(),
                        availableSize.height() / size().height());
    }
    /// Fills the page with the background color and sets a contrasting pen for captions.
    void paintPageBackground(QPainter& painter, QSizeF pageSize) const;
    /// Paints the part of the maze inside `clipRect`. `topLeft` is the position of the maze, and
    /// `scale` is the cell width in points.
    void paint(QPainter& painter, QPointF topLeft, double scale, const QRectF& clipRect) const;
    void paintCentered(QPainter& painter, const QRectF& box, double maxScale) const;

private:
    Scene scene_;
    RenderStyle style_;
    Rect bounds_;
};

/// Cells smaller than this can be neither printed nor solved with a pencil.
inline constexpr double minPrintedCellSize = 1.2 * pointsPerMillimeter;

/// Lays out one maze on as many pages as required.
PagedDocument createPagedDocumentForMaze(const Scene& scene, const ImageExportOptions& options,
                                         const PageSetup& setup);

/// Paints the pages in `pageIndices` on `device`, scaled down to fit its paper if necessary.
void paintPagesOnDevice(QPagedPaintDevice& device, const PagedDocument& pages,
                        std::span<const int> pageIndices, const Progress& progress = {});

} // namespace mazewright
