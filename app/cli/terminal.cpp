#include "app/cli/terminal.h"

#include <QElapsedTimer>

#include <atomic>
#include <csignal>
#include <cstdio>

#include <unistd.h>

namespace mazewright {

namespace {

std::atomic<int> deferredSignal = 0;

class StderrPercentageLine {
public:
    explicit StderrPercentageLine(const char* label) : label_(label) { timer_.start(); }
    StderrPercentageLine(const StderrPercentageLine&) = delete;
    StderrPercentageLine& operator=(const StderrPercentageLine&) = delete;
    ~StderrPercentageLine() {
        if (isShown_) {
            std::fputs("\r\033[K", stderr);
        }
    }

    void showProgress(double fraction) {
        if (timer_.hasExpired(200)) {
            // The trailing carriage return lets other output overwrite this line.
            std::fprintf(stderr, "\r%s %d%%\033[K\r", label_, int(fraction * 100));
            isShown_ = true;
            timer_.restart();
        }
    }

private:
    const char* label_;
    QElapsedTimer timer_;
    bool isShown_ = false;
};

Progress::Callback createTerminalProgressCallback(const char* label) {
    return [line = isatty(STDERR_FILENO) != 0 ? std::make_shared<StderrPercentageLine>(label)
                                              : nullptr](double fraction) {
        if (line) {
            line->showProgress(fraction);
        }
        return deferredSignal == 0;
    };
}

} // namespace

TerminalProgress::TerminalProgress(const char* label)
    : Progress(createTerminalProgressCallback(label)) {}

void deferTerminationSignals() {
    for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        struct sigaction action{};
        // A signal that the parent process ignores, as nohup does, stays ignored.
        if (sigaction(signalNumber, nullptr, &action) == 0 && action.sa_handler == SIG_DFL) {
            action.sa_handler = [](int received) { deferredSignal = received; };
            sigaction(signalNumber, &action, nullptr);
        }
    }
}

void raiseDeferredTerminationSignal() {
    if (deferredSignal != 0) {
        std::signal(deferredSignal, SIG_DFL);
        std::raise(deferredSignal);
    }
}

void printDiagnosticToStderr(const std::string& message) {
    std::fprintf(stderr, "%smazewright-cli: %s\n", isatty(fileno(stderr)) != 0 ? "\r\033[K" : "",
                 message.c_str());
}

} // namespace mazewright
