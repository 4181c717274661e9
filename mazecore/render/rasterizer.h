#pragma once

#include "mazecore/render/image_layout.h"

#include <QImage>

namespace mazewright {

/// Renders an image in horizontal bands, so that a large image is never entirely in memory.
class Rasterizer {
public:
    /// `opaque` blends a transparent background over white, for formats without alpha.
    Rasterizer(Scene scene, const ImageExportOptions& options, bool opaque);

    static void checkPixelCountLimit(const ImageLayout& layout);

    int width() const { return layout_.width; }
    int height() const { return layout_.height; }
    /// MonoLSB or Indexed8 if the layout `isOnePixelPerBlock`, otherwise 32 bits per pixel.
    QImage::Format format() const { return format_; }
    /// The wall, background and route colors; empty unless the format is indexed.
    const QList<QRgb>& palette() const { return palette_; }
    /// Rows per band, chosen to limit a band to a few megabytes.
    int bandRowCount() const {
        return std::clamp((format_ == QImage::Format_MonoLSB ? 1 << 23 : 1 << 20) / width(), 32,
                          1024);
    }

    QImage renderBand(int top, int rowCount) const;
    /// Calls `visit` for each band in order, while a worker thread renders the next band.
    void forEachRenderedBand(bool bottomUp, const Progress& progress,
                             const std::function<void(QImage)>& visit) const;

private:
    QImage renderBandWithQPainter(int top, int rowCount) const;
    QImage createBandFromWallBits(int top, int rowCount) const;
    void collectRouteEdges();
    void drawRouteOnScanLine(int y, uchar* line) const;

    Scene scene_;
    ImageLayout layout_;
    QImage::Format format_;
    QList<QRgb> palette_;
    BitSet routeEdges_;
};

} // namespace mazewright
