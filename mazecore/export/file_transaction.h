#pragma once

#include "mazecore/file/file_path.h"
#include "mazecore/file/stdio_device.h"

#include <set>

namespace mazewright {

class WriteError : public Error {
public:
    WriteError(const FilePath& path, const Error& cause);
};

/// The OverwritePolicy forbids replacing `path`.
class OverwriteError : public Error {
public:
    OverwriteError(const char* pattern, FilePath path)
        : Error(pattern, path.toQString()), path_(std::move(path)) {}

    const FilePath& path() const { return path_; }

private:
    FilePath path_;
};

struct OverwritePolicy {
    std::vector<FilePath> protectedInputs{};
    /// Whether to replace a sidecar file that Mazewright did not write, or that was edited since.
    bool replacesForeignSidecars = false;
};

/// Replaces a set of files together or not at all. Each is written to a temporary file in its
/// destination's directory; those that are not committed are removed by the destructor.
class FileTransaction {
public:
    explicit FileTransaction(OverwritePolicy policy = {}) : policy_(std::move(policy)) {}
    FileTransaction(const FileTransaction&) = delete;
    FileTransaction& operator=(const FileTransaction&) = delete;
    ~FileTransaction();

    /// Throws if `stage(path)` would fail before writing any data, so that callers can fail early.
    void checkWritable(const FilePath& path) const;
    /// Writes, syncs and closes the temporary file. If `path` is "-", writes directly to standard
    /// output.
    void stage(const FilePath& path, const FileContentWriteFunction& write);
    /// Stages a file that the user did not name, with a checksum that marks it as Mazewright's.
    void stageSidecar(const FilePath& path, const QByteArray& bytes);
    /// Renames the staged files and then calls `report`. If either throws, every destination is
    /// restored.
    void commit(const std::function<void()>& report = {});

private:
    struct StagedFile {
        FilePath path;
        FilePath target; ///< `path` with symbolic links resolved.
        FilePath temporary;
        FilePath backup{};
        bool isRenamed = false;
    };

    FilePath resolveWritableTargetPath(const FilePath& path) const;
    void rollBack();

    OverwritePolicy policy_;
    std::vector<StagedFile> files_;
    std::set<std::string> targets_;
};

/// A transaction of one file.
void writeFileAtomically(const FilePath& path, const FileContentWriteFunction& write);

} // namespace mazewright
