#pragma once

#include <QTemporaryDir>

namespace mazewright {

struct ProcessTimeAndMemory {
    double milliseconds;
    double megabytes;
};

struct ProcessInvocation {
    QString program;
    QStringList arguments;
};

ProcessInvocation createCliInvocation(const QString& arguments);

/// Runs and measures processes in a temporary working directory.
class BenchmarkProcessRunner {
public:
    QString getPathInWorkingDirectory(const QString& name) const {
        return directory_.filePath(name);
    }
    /// Returns the standard output. Throws on a nonzero exit code or after a 300 s timeout.
    QByteArray runProcessAndReadStdout(const ProcessInvocation& invocation) const;
    /// Median wall time and peak memory of each invocation. Runs are interleaved, so that system
    /// noise affects all invocations equally.
    std::vector<ProcessTimeAndMemory>
    measureMedianTimeAndMemory(const std::vector<ProcessInvocation>& invocations,
                               int runCount) const;
    ProcessTimeAndMemory measureCliTimeAndMemory(const QString& arguments, int runCount = 3) const {
        return measureMedianTimeAndMemory({createCliInvocation(arguments)}, runCount).front();
    }

private:
    QTemporaryDir directory_;
};

} // namespace mazewright
