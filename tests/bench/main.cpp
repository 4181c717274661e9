#include "mazecore/base/name_lookup.h"
#include "tests/bench/bench.h"
#include "tests/support/window_driver.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace mazewright;
    struct NamedBenchmark {
        const char* name;
        void (*run)();
    };
    constexpr std::array benchmarks{NamedBenchmark{"window", benchmarkMainWindowResponsiveness},
                                    NamedBenchmark{"generators", benchmarkGenerators},
                                    NamedBenchmark{"solvers", benchmarkSolvers},
                                    NamedBenchmark{"seeking", benchmarkReplaySeeking},
                                    NamedBenchmark{"design", benchmarkEditOperations},
                                    NamedBenchmark{"frames", benchmark3DFrameTimes},
                                    NamedBenchmark{"cli", benchmarkCliTimeAndMemory},
                                    NamedBenchmark{"exports", benchmarkExports},
                                    NamedBenchmark{"imports", benchmarkImports},
                                    NamedBenchmark{"huge-files", benchmarkHugeMazeCliCommands},
                                    NamedBenchmark{"huge-window", benchmarkHugeMazeWindow},
                                    NamedBenchmark{"peers", benchmarkAgainstOtherMazePrograms}};
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains("--start")) {
        WindowDriver().captureStableFrame3D();
        return 0;
    }
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    try {
        const QStringList requestedNames = QApplication::arguments().mid(1);
        for (const QString& name :
             requestedNames.isEmpty()
                 ? QString::fromStdString(joinEntryNamesWithCommas<NamedBenchmark>(benchmarks))
                       .split(", ")
                 : requestedNames) {
            findEntryByNameOrThrow<NamedBenchmark>(benchmarks, name.toStdString(), "benchmark")
                .run();
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
