#pragma once

#include "mazecore/base/progress.h"
#include "mazecore/export/file_transaction.h"

#include <memory>

namespace mazewright {

/// Shows a percentage on standard error, if that is a terminal, every 200 ms until destroyed.
class TerminalProgress : public Progress {
public:
    explicit TerminalProgress(const char* label);
};

/// Prints `message` to standard error, prefixed with the program name.
void printDiagnosticToStderr(const std::string& message);

/// Writes to standard output, and throws if that fails.
inline void writeToStandardOutput(const FileContentWriteFunction& write) {
    writeFileAtomically("-", write);
}

/// Makes SIGINT, SIGTERM, SIGHUP and SIGPIPE cancel the operation through `TerminalProgress`, so
/// that its temporary files are removed.
void deferTerminationSignals();
/// Terminates the process by the signal that was deferred, if there is one.
void raiseDeferredTerminationSignal();

} // namespace mazewright
