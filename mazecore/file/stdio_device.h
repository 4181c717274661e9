#pragma once

#include "mazecore/base/error.h"
#include "mazecore/file/buffered_writer.h"

#include <cstdio>
#include <functional>

namespace mazewright {

using FileContentWriteFunction = std::function<void(BufferedWriter&)>;

/// The system's message for an `errno` value.
Error makeErrorFromErrno(int errorNumber);

/// Calls `write` and flushes `stream`. Throws the system error of the first failed write, even if
/// `write` ignored the failure, as QPdfWriter does, or threw a different message.
void writeAndFlushOrThrow(std::FILE* stream, const FileContentWriteFunction& write);

} // namespace mazewright
