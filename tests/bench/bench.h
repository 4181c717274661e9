#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <functional>
#include <vector>

namespace mazewright {

void benchmarkMainWindowResponsiveness();
void benchmarkGenerators();
void benchmarkSolvers();
void benchmarkReplaySeeking();
void benchmark3DFrameTimes();
void benchmarkEditOperations();
void benchmarkCliTimeAndMemory();
void benchmarkExports();
void benchmarkImports();
void benchmarkHugeMazeCliCommands();
void benchmarkHugeMazeWindow();
void benchmarkAgainstOtherMazePrograms();

inline double measureDurationMs(const std::function<void()>& operation) {
    QElapsedTimer timer;
    timer.start();
    operation();
    return double(timer.nsecsElapsed()) / 1e6;
}

inline double computePercentile(std::vector<double> samples, size_t percent) {
    std::ranges::sort(samples);
    return samples[std::min(samples.size() - 1, samples.size() * percent / 100)];
}

inline double measureMedianDurationMs(int runCount, const std::function<void()>& operation) {
    std::vector<double> samples(runCount);
    std::ranges::generate(samples, [&] { return measureDurationMs(operation); });
    return computePercentile(samples, 50);
}

} // namespace mazewright
