#pragma once

#include "mazecore/model/maze.h"

#include <QByteArray>
#include <QMap>
#include <QString>

namespace mazewright {

/// Unrecognized members of a document, as JSON source text, so that saving preserves numbers and
/// key order. The map key identifies the containing object: "" for the root, "recipe", or the name
/// of a crossing's cell.
using UnknownKeys = QMap<QString, QByteArray>;

/// The unit of undo, save and recovery.
struct DocumentContent {
    DocumentContent(Maze initialMaze, UnknownKeys initialKeys = {})
        : maze(std::move(initialMaze)), unknownKeys(std::move(initialKeys)) {}

    bool operator==(const DocumentContent&) const = default;

    Maze maze;
    UnknownKeys unknownKeys;
};

} // namespace mazewright
