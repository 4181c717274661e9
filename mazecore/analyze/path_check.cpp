#include "mazecore/analyze/path_check.h"

namespace mazewright {

std::vector<Error> findPathErrors(const Maze& maze, std::span<const CellCoordinates> path) {
    if (path.empty()) {
        return {Error(translateNoop("core", "The path is empty."))};
    }
    const Grid& grid = maze.grid();
    std::vector<Error> errors;
    if (grid.findCellAtCoordinates(path.front()) != maze.start()) {
        errors.emplace_back(translateNoop("core", "The path begins at %1, but the start is %2."),
                            cellName(path.front()), cellName(grid.placeOf(maze.start())));
    }
    CellId previous = noCell;
    for (size_t step = 0; step < path.size(); ++step) {
        const CellId cell = grid.findCellAtCoordinates(path[step]);
        if (cell == noCell) {
            errors.emplace_back(translateNoop("core", "Step %1: %2 is not a cell of the maze."),
                                step, cellName(path[step]));
        } else if (previous != noCell) {
            const AdjacencyList links = grid.graphLinksOfCell(previous);
            const auto leadsToCell = [&](Link link) { return link.to == cell; };
            if (std::ranges::none_of(
                    links, [&](Link link) { return leadsToCell(link) && maze.isPassage(link); })) {
                errors.emplace_back(
                    std::ranges::any_of(links, leadsToCell)
                        ? translateNoop("core", "Step %1: a wall separates %2 from %3.")
                        : translateNoop("core", "Step %1: %2 is not a neighbour of %3."),
                    step, cellName(path[step]), cellName(path[step - 1]));
            }
        }
        previous = cell;
    }
    if (!maze.endpoints().isExit(previous)) {
        errors.emplace_back(translateNoop("core", "The path ends at %1, which is not an exit."),
                            cellName(path.back()));
    }
    return errors;
}

} // namespace mazewright
