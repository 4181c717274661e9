#include "mazecore/geometry/bridge.h"
#include "mazecore/geometry/ray.h"
#include "mazecore/geometry/wall_runs.h"
#include "mazecore/play/exit_distance_field.h"
#include "mazecore/play/flythrough_camera.h"
#include "mazecore/play/game.h"
#include "tests/support/maze_fixtures.h"

#include <QTest>

using namespace mazewright;

namespace {

/// Uses the rendered wall geometry, which is computed independently of the collider's obstacles.
double computeDistanceToNearestWall(const CircleCollider& collider) {
    const Maze& maze = collider.maze();
    double minDistance = 9;
    for (const Curve& run :
         computeMergedWallCurves(maze, maze.grid().getFloorOfCell(collider.cell()),
                                 Rect::fromCenter(collider.position(), 2.5))) {
        minDistance = std::min(minDistance, run.computeDistanceToPoint(collider.position()));
    }
    return minDistance;
}

/// Whether `to` is reachable from `from` through at most `maxStepCount` passages, as when moving
/// diagonally past an open corner.
bool isCellReachableWithinSteps(const Maze& maze, CellId from, CellId to, int maxStepCount) {
    return from == to ||
           (maxStepCount > 0 &&
            std::ranges::any_of(maze.grid().graphLinksOfCell(from), [&](Link link) {
                return maze.isPassage(link) &&
                       isCellReachableWithinSteps(maze, link.to, to, maxStepCount - 1);
            }));
}

/// Follows a path using only the inputs available to a player.
class PathFollowingGameBot {
public:
    PathFollowingGameBot(const Maze& maze, PlayMode mode, double wallWidth)
        : game_(maze, mode, wallWidth) {}

    const GameSession& game() const { return game_; }

    void followPath(const CellPath& path) {
        const Grid& grid = game_.collider().maze().grid();
        for (size_t index = 1; index < path.size() && !game_.isFinished(); ++index) {
            if (grid.getFloorOfCell(path[index]) != grid.getFloorOfCell(path[index - 1])) {
                game_.useStairs(path[index] < path[index - 1]);
                continue;
            }
            const AdjacencyList links = grid.graphLinksOfCell(path[index - 1]);
            const int side = int(std::ranges::find(links, path[index], &Link::to) - links.begin());
            simulateSteeringToPoint(grid.side(path[index - 1], side).midpoint());
            if (const WeaveCrossing* crossing =
                    grid.findCrossingAtCell(grid.sides(path[index - 1])[side].to);
                crossing != nullptr && crossing->cell != path[index]) {
                simulateSteeringToPoint(grid.center(crossing->cell));
                const bool exitsAtFirstSide =
                    grid.sides(crossing->cell)[crossing->under[0]].to == path[index];
                simulateSteeringToPoint(
                    grid.side(crossing->cell, crossing->under[exitsAtFirstSide ? 0 : 1])
                        .midpoint());
            }
            simulateSteeringToPoint(grid.center(path[index]));
        }
    }

private:
    void simulateSteeringToPoint(Point target) {
        constexpr double frameSeconds = 1.0 / 60;
        Point previousPosition = game_.collider().position();
        for (int frameCount = 0; frameCount < 400 && !game_.isFinished() &&
                                 (target - game_.collider().position()).length() > 0.07;
             ++frameCount) {
            const Point position = game_.collider().position();
            const double headingError = std::remainder(
                computeClockwiseAngleFromUp(target - position) - game_.heading(), twoPi);
            const Point velocity =
                (position - std::exchange(previousPosition, position)) * (1 / frameSeconds);
            game_.advanceSimulation(frameSeconds, {std::abs(headingError) < 0.2 ? 1.0 : 0.0, 0,
                                                   std::clamp(headingError * 20, -1.0, 1.0), 0,
                                                   (target - position) * 3 - velocity * 0.9});
        }
    }

    GameSession game_;
};

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void preventsWallPenetrationUnderRandomInput() {
        // Distance from the camera to a corner of its near plane in walk mode, at an aspect ratio
        // of 3:1.
        constexpr double nearPlaneRadius = 0.075;
        Random random(1);
        for (const Maze& maze : createTestMazesForEachTiling(1)) {
            for (const PlayMode mode : {PlayMode::Walk, PlayMode::Roll}) {
                const double wallWidth = random.nextBernoulli(1, 2) ? 0.06 : 0.3;
                GameSession game(maze, mode, wallWidth);
                QVERIFY(game.collider().radius() > nearPlaneRadius);
                const QByteArray description = formatGridAndGeneratorParameters(maze);
                PlayerInput controls;
                for (int step = 0; step < 20'000; ++step) {
                    if (random.nextBernoulli(1, 25)) {
                        // Inputs are -1, 0 or 1, so that many movements hit corners at 45 degrees.
                        const auto randomAxisInput = [&] {
                            return double(random.nextBelow(3)) - 1;
                        };
                        controls = {randomAxisInput(),
                                    randomAxisInput(),
                                    random.nextBernoulli(1, 3) ? randomAxisInput() : 0,
                                    randomAxisInput(),
                                    {randomAxisInput(), randomAxisInput()}};
                        game.rotateFirstPersonCamera(random.nextBernoulli(1, 4)
                                                         ? random.nextBelow(8) * twoPi / 8 -
                                                               game.heading()
                                                         : 0,
                                                     0);
                        game.useStairs(random.nextBernoulli(1, 2));
                    }
                    const size_t previousTrailLength = game.visitedPath().size();
                    game.advanceSimulation(random.nextBernoulli(1, 100) ? 0.5 : 0.016, controls);
                    QVERIFY2(maze.grid().isCell(game.collider().cell()), description);
                    QVERIFY2(computeDistanceToNearestWall(game.collider()) >
                                 game.collider().radius() + wallWidth / 2 - 2e-3,
                             description);
                    for (size_t index = previousTrailLength; index < game.visitedPath().size();
                         ++index) {
                        QVERIFY2(isCellReachableWithinSteps(maze, game.visitedPath()[index - 1],
                                                            game.visitedPath()[index], 3),
                                 description);
                    }
                    if (game.isFinished()) {
                        game = GameSession(maze, mode, wallWidth);
                    }
                }
            }
        }
    }

    void reachesExitWithPathFollowingBot() {
        for (uint64_t seed = 1; seed <= 3; ++seed) {
            for (const Maze& maze : createTestMazesForEachTiling(seed)) {
                const ExitDistanceField distanceField(maze);
                QCOMPARE(distanceField.findPathToExit(maze.start()).size(),
                         shortestRoute(maze).size());
                for (const PlayMode mode : {PlayMode::Walk, PlayMode::Roll}) {
                    PathFollowingGameBot bot(maze, mode, seed == 1 ? 0.3 : 0.16);
                    bot.followPath(distanceField.findPathToExit(maze.start()));
                    QVERIFY2(bot.game().isFinished(), QByteArray::number(int(mode)) +
                                                          formatGridAndGeneratorParameters(maze));
                    QVERIFY2(mode == PlayMode::Roll ||
                                 bot.game().stepCount() == distanceField.shortestRouteStepCount(),
                             formatGridAndGeneratorParameters(maze));
                }
            }
        }
    }

    void movesIndependentlyOfFrameRate() {
        const Maze room =
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 30, 30))}, false);
        for (const PlayMode mode : {PlayMode::Walk, PlayMode::Roll}) {
            std::vector<Point> finalPositions;
            for (const int frameCount : {4, 60, 480}) {
                GameSession game(room, mode, 0.16);
                for (int frame = 0; frame < frameCount; ++frame) {
                    game.advanceSimulation(2.0 / frameCount, {1, 0, 0.2, 0, {1, 0.5}});
                }
                finalPositions.push_back(game.collider().position());
                QVERIFY(std::abs(game.elapsedSeconds() - 2) < 1e-6 &&
                        finalPositions.back().isApproximatelyEqual(finalPositions.front()) &&
                        finalPositions.back().x > 3);
            }
        }
    }

    void slidesWalkerAndBouncesBallAtWalls() {
        const Maze corridor =
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 12, 1))}, false);
        GameSession walker(corridor, PlayMode::Walk, 0.16);
        walker.advanceSimulation(1, {1, 1});
        QVERIFY(walker.collider().position().x > 2);

        GameSession ball(
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 9, 4))}, false),
            PlayMode::Roll, 0.16);
        double maxY = 0;
        for (int frame = 0; frame < 400; ++frame) {
            ball.advanceSimulation(GameSession::timeStepSeconds,
                                   {0, 0, 0, 0, {0, frame < 80 ? 1.0 : 0.0}});
            maxY = std::max(maxY, ball.collider().position().y);
        }
        QVERIFY(maxY > 3.5 && ball.collider().position().y < maxY - 0.3);
    }

    void endsFlythroughAboveExit() {
        const Maze maze = generateTestMaze("hex", 8, 8);
        FlythroughCamera camera(maze.sharedGrid(), shortestRoute(maze));
        for (Point previousPosition = camera.position(); !camera.isFinished();
             previousPosition = camera.position()) {
            camera.advanceAlongRoute(0.016);
            QVERIFY((camera.position() - previousPosition).length() < 0.1);
        }
        QVERIFY((camera.position() - maze.grid().center(maze.exits().front())).length() < 0.4);
    }

    void intersectsRayWithWallBeforeGround() {
        const Maze walled =
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 5, 5))}, true);
        const Ray ray{{{2.5, 4.6}, 0.8}, {{0, -1}, -0.7}};
        QVERIFY(std::abs(findRayHitOnWallOrGround(walled, 0, ray, {}).value().y - 4) < 0.1);
        QVERIFY(findRayHitOnWallOrGround(createEmptyOrFullyWalledMaze({walled.sharedGrid()}, false),
                                         0, ray, {})
                    .value()
                    .y < 3.5);
        QVERIFY(!findRayHitOnWallOrGround(walled, 0, {{{9, 9}, 1}, {{0, 1}, -1}}, {}));
    }
};

QTEST_APPLESS_MAIN(PlayTest)
#include "play_test.moc"
