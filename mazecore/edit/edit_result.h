#pragma once

#include "mazecore/edit/selection.h"

#include <functional>

namespace mazewright {

/// The maze and the selection after an edit.
struct EditResult {
    Maze maze;
    std::optional<SelectionPtr> selection{}; ///< nullopt keeps the selection; nullptr clears it.
};

/// A potentially slow edit that runs on a worker thread. It must own all the data that it reads.
using BackgroundEditOperation = std::function<EditResult(const Progress&)>;

} // namespace mazewright
