#include <iostream>

#include <mazecore/generate/generate.h>
#include <mazecore/solve/solvers.h>

int main() {
    using namespace mazewright;
    const Maze maze = generate({makeGrid(makeTiling("hex", 12, 9)), {"wilson", 42}});
    for (const CellId cell : shortestRoute(maze)) {
        std::cout << cellName(maze.grid().placeOf(cell)) << '\n';
    }
}
