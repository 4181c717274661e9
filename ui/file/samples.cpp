#include "ui/file/samples.h"

#include "mazecore/base/error.h"

namespace mazewright {

std::span<const SampleMaze> getSampleMazes() {
    static const std::array table{
        SampleMaze{"first", translateNoop("core", "A First Maze"), {{"square", 8, 8}, {.seed = 5}}},
        SampleMaze{"round", translateNoop("core", "Round Garden"), {{"polar", 1, 12}, {.seed = 3}}},
        SampleMaze{"valentine",
                   translateNoop("core", "Honeycomb Heart"),
                   {{"hex", 28, 30, 1, MaskSource::fromShapePresetName("heart")},
                    {.seed = 3, .endpointStrategy = "farthest"}}},
        SampleMaze{"knot",
                   translateNoop("core", "Over and Under"),
                   {{"square", 18, 14}, {.algorithm = "kruskal", .seed = 6, .weave = 80}}},
        SampleMaze{"tower",
                   translateNoop("core", "Tower of Four Floors"),
                   {{"square", 9, 9, 4}, {.seed = 2}}},
        SampleMaze{"dungeon",
                   translateNoop("core", "Dungeon with Loops"),
                   {{"square", 24, 18}, {.algorithm = "prim", .seed = 8, .braid = 50}}},
        SampleMaze{"expert",
                   translateNoop("core", "Star for Experts"),
                   {{"triangle", 110, 60, 1, MaskSource::fromShapePresetName("star")},
                    {.algorithm = "wilson", .seed = 1, .endpointStrategy = "farthest"}}},
    };
    return table;
}

} // namespace mazewright
