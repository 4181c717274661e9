#pragma once

#include "mazecore/base/random.h"
#include "mazecore/export/exporter.h"
#include "tests/support/document_fixtures.h"

#include <QImage>

namespace mazewright {

QByteArray exportSceneToBytes(const char* formatName, const Scene& scene,
                              const ExportOptionValues& options = {});
QImage exportSceneToImage(const Scene& scene, const ExportOptionValues& options = {});
/// Counts pixels whose gray levels differ by more than 90, which excludes anti-aliasing
/// differences.
int countDifferentPixels(const QImage& first, const QImage& second);
QByteArray encodeImageToBytes(const QImage& image, const char* format, int quality = -1);
/// Simulates a photo of `image` with `size` pixels: random rotation, perspective distortion and
/// uneven lighting.
QImage simulateDistortedPhotoOfImage(const QImage& image, QSize size, Random& random);

} // namespace mazewright
