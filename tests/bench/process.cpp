#include "tests/bench/process.h"

#include "tests/bench/bench.h"

#include <QProcess>

namespace mazewright {

ProcessInvocation createCliInvocation(const QString& arguments) {
    return {CLI_PATH, QProcess::splitCommand(arguments)};
}

QByteArray
BenchmarkProcessRunner::runProcessAndReadStdout(const ProcessInvocation& invocation) const {
    QProcess process;
    process.setWorkingDirectory(directory_.path());
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(invocation.program, invocation.arguments);
    if (!process.waitForFinished(300'000) || process.exitCode() != 0) {
        throw std::runtime_error(invocation.arguments.join(' ').toStdString() +
                                 " failed: " + process.readAllStandardError().toStdString());
    }
    return process.readAllStandardOutput();
}

std::vector<ProcessTimeAndMemory> BenchmarkProcessRunner::measureMedianTimeAndMemory(
    const std::vector<ProcessInvocation>& invocations, int runCount) const {
    std::vector<std::vector<double>> durationsMs(invocations.size());
    std::vector<std::vector<double>> peakMegabytes(invocations.size());
    for (int run = 0; run < runCount; ++run) {
        for (size_t index = 0; index < invocations.size(); ++index) {
            // Run under GNU time: a direct child's peak memory would include that of this process.
            const ProcessInvocation timed{
                "time", QStringList{"-f", "%M", "-o", "peak", invocations[index].program} +
                            invocations[index].arguments};
            durationsMs[index].push_back(
                measureDurationMs([&] { runProcessAndReadStdout(timed); }));
            QFile peakFile(getPathInWorkingDirectory("peak"));
            peakFile.open(QIODevice::ReadOnly);
            peakMegabytes[index].push_back(peakFile.readAll().trimmed().toDouble() * 1024 / 1e6);
        }
    }
    std::vector<ProcessTimeAndMemory> medians;
    medians.reserve(invocations.size());
    for (size_t index = 0; index < invocations.size(); ++index) {
        medians.push_back({computePercentile(durationsMs[index], 50),
                           computePercentile(peakMegabytes[index], 50)});
    }
    return medians;
}

} // namespace mazewright
