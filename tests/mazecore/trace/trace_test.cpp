#include "mazecore/base/random.h"
#include "mazecore/generate/generators.h"
#include "mazecore/trace/playhead.h"
#include "tests/support/maze_fixtures.h"

#include <QTest>

using namespace mazewright;

class TraceTest : public QObject {
    Q_OBJECT

    static void verifySeekMatchesSequentialPlayback(const TracePtr& trace) {
        std::vector<Playhead> sequentialStates{Playhead(trace)};
        while (!sequentialStates.back().isAtEnd()) {
            Playhead next = sequentialStates.back();
            next.seek(next.stepIndex() + 1);
            sequentialStates.push_back(next);
        }
        Random random(1);
        Playhead seekingPlayer(trace);
        for (int seekIndex = 0; seekIndex < 60; ++seekIndex) {
            const Playhead& expected =
                sequentialStates[seekIndex == 59 ? 0 : random.nextBelow(sequentialStates.size())];
            seekingPlayer.seek(expected.stepIndex());
            QVERIFY(seekingPlayer.walls() == expected.walls());
            QVERIFY(seekingPlayer.cellStates() == expected.cellStates());
            QCOMPARE(seekingPlayer.currentCell(), expected.currentCell());
        }
    }

    static void verifyLegendCoversAllCellStates(const TracePtr& trace,
                                                const std::vector<CellStateLegendEntry>& legend,
                                                const char* name) {
        for (Playhead playhead(trace); !playhead.isAtEnd();
             playhead.seek(playhead.stepIndex() + 1)) {
            for (CellState state : playhead.cellStates()) {
                state = state >= CellState::FirstHeatmapLevel
                            ? CellState::FirstHeatmapLevel
                            : std::min(state, CellState::FirstSetColor);
                QVERIFY2(state == CellState::None ||
                             std::ranges::count(legend, state, &CellStateLegendEntry::state) == 1,
                         name);
            }
        }
    }

private slots:
    void seeksToSameStateAsSequentialPlayback() {
        for (const char* tiling : {"square", "polar", "hex"}) {
            const GridPtr grid = makeGrid(makeTiling(tiling, 7, 5));
            for (const MazeGenerator& generator : getMazeGenerators()) {
                Recorder recorder;
                generate({grid, {generator.name, 4}}, {{}, &recorder});
                verifySeekMatchesSequentialPlayback(recorder.trace());
                verifyLegendCoversAllCellStates(recorder.trace(), generator.legend, generator.name);
            }
            const Maze maze = generate({grid, {"kruskal", 4, "corners", "mixed", 0, 50, 50}});
            for (const SolverRegistryEntry& solver : getSolvers()) {
                Recorder recorder;
                solveMaze({maze, {}, &recorder}, solver);
                verifySeekMatchesSequentialPlayback(recorder.trace());
                verifyLegendCoversAllCellStates(recorder.trace(), solver.legend, solver.name);
            }
        }
    }

    void opensOneAdjacentWallPerCarveStep() {
        Recorder recorder;
        const Maze maze = generate({makeGrid(makeTiling("square", 6, 6))}, {{}, &recorder});
        int carveCount = 0;
        for (Playhead playhead(recorder.trace()); !playhead.isAtEnd();) {
            const PagedBits before = playhead.walls();
            playhead.seek(playhead.stepIndex() + 1);
            if (playhead.stepType() == StepType::Carve) {
                const EdgeId edge =
                    playhead.walls().findDifferingBitIndices(before, 1).value().at(0);
                QCOMPARE(std::ranges::count(maze.grid().sides(playhead.currentCell()), edge,
                                            &Link::edge),
                         1);
                QCOMPARE(playhead.cellStates()[playhead.currentCell()], CellState::Stack);
                ++carveCount;
            }
        }
        QCOMPARE(carveCount, 35);
    }

    void recordsSnapshotsAboveStepLimit() {
        Recorder recorder(2000);
        const Maze maze = generate({makeGrid(makeTiling("square", 40, 40)), {"aldous-broder", 1}},
                                   {{}, &recorder});
        const TracePtr trace = recorder.trace();
        QVERIFY(trace->executedStepCount > 10'000 && trace->steps.size() < 300);
        verifySeekMatchesSequentialPlayback(trace);
        Playhead playhead(trace);
        playhead.seek(trace->lastStepIndex() - 1);
        QCOMPARE(playhead.stepType(), StepType::Snapshot);
        playhead.seek(trace->lastStepIndex());
        QVERIFY(playhead.walls() == maze.walls());
    }
};

QTEST_APPLESS_MAIN(TraceTest)
#include "trace_test.moc"
