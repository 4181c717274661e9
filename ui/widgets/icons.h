#pragma once

#include <QIcon>

namespace mazewright {

/// Returns the SVG resource icon `name`, rendered at any size in the palette's text color.
QIcon loadPaletteTintedSvgIcon(const QString& name);

} // namespace mazewright
