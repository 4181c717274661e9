#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

/// User-specified endpoints. An unset `start` or empty `exits` overrides nothing.
struct EndpointOverrides {
    std::optional<CellCoordinates> start;
    std::vector<CellCoordinates> exits;

    static EndpointOverrides fromEndpoints(const Endpoints& endpoints, const Grid& grid);
    static EndpointOverrides fromMaze(const Maze& maze) {
        return fromEndpoints(maze.endpoints(), maze.grid());
    }
    /// Returns `endpoints` with the overrides applied. Throws if any coordinates are not a cell of
    /// `grid`.
    Endpoints applyTo(Endpoints endpoints, const Grid& grid) const;
};

/// Removes a border wall at each endpoint that lies on the border and has no opening yet.
void openBorderWallsAtEndpoints(Maze& maze);

/// Sets `endpoints`. For each endpoint that moves, closes the old border opening and cuts a new
/// one.
void moveEndpointsAndBorderOpenings(Maze& maze, Endpoints endpoints);

} // namespace mazewright
