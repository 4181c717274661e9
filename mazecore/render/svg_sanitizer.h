#pragma once

#include <QByteArray>

namespace mazewright {

struct SanitizedSvg {
    QByteArray xml;
    bool hadExternalImage = false;
};

/// Removes what makes Qt SVG load another file: linked images and style sheets. Embedded images
/// stay. `svg` may be compressed with gzip. Throws if it is malformed or over the size limit.
SanitizedSvg removeExternalReferencesFromSvg(const QByteArray& svg, int nestingDepth = 0);

} // namespace mazewright
