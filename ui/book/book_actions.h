#pragma once

class QWidget;

namespace mazewright {

class ExportCommands;

/// Opens the book dialog, whose pages `exports` writes or prints.
void openPuzzleBookDialog(ExportCommands& exports, QWidget* parent);

} // namespace mazewright
