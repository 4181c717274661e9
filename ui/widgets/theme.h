#pragma once

#include <QString>

namespace mazewright {

/// Applies the "light" or "dark" palette; any other `name` restores the system palette.
void applyUiTheme(const QString& name);

} // namespace mazewright
