#include <cerrno>
#include <cstdlib>
#include <string_view>

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

/// For LD_PRELOAD: fails with EIO if `target` ends with the value of FAILING_RENAME_SUFFIX.
extern "C" [[gnu::visibility("default")]] int
renameWithInjectedFailure(const char* source, const char* target) __asm__("rename");

int renameWithInjectedFailure(const char* source, const char* target) {
    const char* suffix = std::getenv("FAILING_RENAME_SUFFIX");
    if (suffix != nullptr && std::string_view(target).ends_with(suffix)) {
        errno = EIO;
        return -1;
    }
    return int(syscall(SYS_renameat2, AT_FDCWD, source, AT_FDCWD, target, 0));
}
