#pragma once

#include "mazecore/base/error.h"
#include "mazecore/generate/generate.h"
#include "mazecore/geometry/scene.h"
#include "mazecore/solve/solvers.h"
#include "mazecore/trace/playhead.h"

#include <QString>

namespace mazewright {

/// The output of a generator or solver, with the data needed to replay it.
struct AlgorithmResult {
    Maze maze;
    TracePtr trace; ///< Null if the maze is too large to record.
    const char* title;
    std::vector<CellStateLegendEntry> legend;
    bool isSolver = false;
    RouteGeometryPtr route{};            ///< Set only by a solver.
    const char* failureReason = nullptr; ///< Set if a solver found no route.
    std::optional<Error> targetError{};  ///< Set if a generator missed its target.
};

AlgorithmResult runGeneratorAndRecordTrace(const MazeGenerationRequest& request,
                                           const Progress& progress,
                                           std::function<void(Maze)> onPreview = {});
AlgorithmResult regenerateCells(const Maze& maze, const BitSet& cells,
                                const GeneratorParameters& parameters, const Progress& progress);
AlgorithmResult runSolverAndRecordTrace(const Maze& maze, const SolverRegistryEntry& solver,
                                        const Progress& progress);

/// An `AlgorithmResult` and a position in its trace.
class AlgorithmReplay {
public:
    /// The initial position is the last step.
    explicit AlgorithmReplay(AlgorithmResult result) : result_(std::move(result)) {}

    const AlgorithmResult& result() const { return result_; }
    size_t lastStepIndex() const { return result_.trace ? result_.trace->lastStepIndex() : 0; }
    void seek(size_t step);
    bool isAtEnd() const { return !playhead_ || playhead_->isAtEnd(); }

    /// False for a generator at its last step, where the scene is just the maze.
    bool shouldShowAlgorithmTrace() const { return result_.isSolver || !isAtEnd(); }
    Scene createScene() const;
    QString formatCurrentStepCaption() const;

private:
    AlgorithmResult result_;
    std::optional<Playhead> playhead_;
};

} // namespace mazewright
