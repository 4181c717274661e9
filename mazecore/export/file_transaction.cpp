#include "mazecore/export/file_transaction.h"

#include "mazecore/export/sidecar_checksum.h"
#include "mazecore/i18n/translate.h"

#include <QRandomGenerator>

#include <format>
#include <ranges>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mazewright {
namespace {

namespace fs = std::filesystem;

void throwErrnoIfNegative(int result) {
    if (result < 0) {
        throw makeErrorFromErrno(errno);
    }
}

/// Calls `run` and adds `path` to the message of any Error that does not include a path.
template <typename Function>
void runWithPathInErrors(const FilePath& path, Function run) {
    try {
        run();
    } catch (const WriteError&) {
        throw;
    } catch (const OverwriteError&) {
        throw;
    } catch (const Error& error) {
        throw WriteError(path, error);
    } catch (const fs::filesystem_error& error) {
        throw WriteError(path, makeErrorFromErrno(error.code().value()));
    }
}

FilePath makeTemporaryPath(const FilePath& target) {
    return target.parent_path() /
           std::format(".mazewright-{:016x}.tmp", QRandomGenerator::global()->generate64());
}

/// A new file in the directory of `target`, with the permissions of `target`. Where O_TMPFILE is
/// supported it is unnamed until complete, so that a killed process leaves no partial file.
class TemporaryFile {
public:
    explicit TemporaryFile(const FilePath& target) : path_(makeTemporaryPath(target)) {
        static const bool canLinkDescriptors = ::access("/proc/self/fd", X_OK) == 0;
        constexpr int flags = O_WRONLY | O_CLOEXEC;
        int descriptor =
            canLinkDescriptors ? ::open(path_.parent_path().c_str(), flags | O_TMPFILE, 0666) : -1;
        isNamed_ = descriptor < 0;
        if (isNamed_) {
            descriptor = ::open(path_.c_str(), flags | O_CREAT | O_EXCL, 0666);
        }
        throwErrnoIfNegative(descriptor);
        stream_ = ::fdopen(descriptor, "w");
        if (struct stat status{}; ::stat(target.c_str(), &status) == 0) {
            // Some file systems have neither owners nor modes.
            std::ignore = ::fchown(descriptor, status.st_uid, status.st_gid);
            ::fchmod(descriptor, status.st_mode & 0777);
        }
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        std::fclose(stream_);
        if (isNamed_) {
            ::unlink(path_.c_str());
        }
    }

    /// Returns the path of the complete file, which the caller must rename or remove.
    FilePath writeSyncAndReleasePath(const FileContentWriteFunction& write) {
        writeAndFlushOrThrow(stream_, write);
        throwErrnoIfNegative(::fdatasync(::fileno(stream_)));
        if (!isNamed_) {
            throwErrnoIfNegative(
                ::linkat(AT_FDCWD, std::format("/proc/self/fd/{}", ::fileno(stream_)).c_str(),
                         AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW));
        }
        isNamed_ = false;
        return path_;
    }

private:
    FilePath path_;
    std::FILE* stream_;
    bool isNamed_;
};

} // namespace

WriteError::WriteError(const FilePath& path, const Error& cause)
    : Error(translateNoop("core", "Cannot write “%1”: %2"),
            path.isStandardStream() ? "standard output" : path.toQString(),
            translateMessage(cause)) {}

FileTransaction::~FileTransaction() {
    for (const StagedFile& file : files_) {
        ::unlink(file.temporary.c_str());
    }
}

FilePath FileTransaction::resolveWritableTargetPath(const FilePath& path) const {
    if (std::ranges::any_of(policy_.protectedInputs,
                            [&](const FilePath& input) { return input.isSameFile(path); })) {
        throw OverwriteError(
            translateNoop("core", "“%1” is an input, and an output would replace it."), path);
    }
    if (fs::exists(path)) {
        if (!fs::is_regular_file(path)) {
            throw Error(translateNoop("core", "The path is not a regular file."));
        }
        throwErrnoIfNegative(::access(path.c_str(), W_OK));
    }
    // `weakly_canonical` does not follow a link whose target does not exist yet.
    fs::path target = fs::absolute(path);
    while (fs::is_symlink(target)) {
        target = target.parent_path() / fs::read_symlink(target);
    }
    return fs::weakly_canonical(target);
}

void FileTransaction::checkWritable(const FilePath& path) const {
    if (!path.isStandardStream()) {
        runWithPathInErrors(path,
                            [&] { const TemporaryFile probe(resolveWritableTargetPath(path)); });
    }
}

void FileTransaction::stage(const FilePath& path, const FileContentWriteFunction& write) {
    runWithPathInErrors(path, [&] {
        if (path.isStandardStream()) {
            writeAndFlushOrThrow(stdout, write);
            return;
        }
        const FilePath target = resolveWritableTargetPath(path);
        if (!targets_.insert(target.native()).second) {
            throw Error(translateNoop("core", "Two outputs have this path."));
        }
        FilePath temporary = TemporaryFile(target).writeSyncAndReleasePath(write);
        files_.push_back({path, target, std::move(temporary)});
    });
}

void FileTransaction::stageSidecar(const FilePath& path, const QByteArray& bytes) {
    runWithPathInErrors(path, [&] {
        if (!policy_.replacesForeignSidecars && fs::exists(resolveWritableTargetPath(path)) &&
            !isUnmodifiedSidecar(path, bytes)) {
            throw OverwriteError(translateNoop("core",
                                               "The export would also replace “%1”, which was "
                                               "written or edited by another program."),
                                 path);
        }
    });
    stage(path,
          [&](BufferedWriter& out) { out << embedChecksumInSidecarBytes(bytes).toStdString(); });
}

void FileTransaction::commit(const std::function<void()>& report) {
    try {
        for (StagedFile& file : files_) {
            runWithPathInErrors(file.path, [&] {
                const bool canRollBack = report || &file != &files_.back();
                if (canRollBack && fs::is_regular_file(file.target)) {
                    // With a hard link, the destination exists at every moment.
                    const FilePath backup = makeTemporaryPath(file.target);
                    if (::link(file.target.c_str(), backup.c_str()) != 0) {
                        throwErrnoIfNegative(::rename(file.target.c_str(), backup.c_str()));
                    }
                    file.backup = backup;
                }
                throwErrnoIfNegative(::rename(file.temporary.c_str(), file.target.c_str()));
                file.isRenamed = true;
            });
        }
        if (report) {
            report();
        }
    } catch (...) {
        rollBack();
        throw;
    }
    for (const StagedFile& file : std::exchange(files_, {})) {
        if (!file.backup.empty()) {
            ::unlink(file.backup.c_str());
        }
    }
}

void FileTransaction::rollBack() {
    for (const StagedFile& file : files_ | std::views::reverse) {
        if (file.backup.empty()) {
            if (file.isRenamed) {
                ::unlink(file.target.c_str());
            }
        } else if (file.backup.isSameFile(file.target)) {
            ::unlink(file.backup.c_str());
        } else {
            // If this also fails, the backup remains as the only copy.
            ::rename(file.backup.c_str(), file.target.c_str());
        }
    }
}

void writeFileAtomically(const FilePath& path, const FileContentWriteFunction& write) {
    FileTransaction transaction;
    transaction.stage(path, write);
    transaction.commit();
}

} // namespace mazewright
