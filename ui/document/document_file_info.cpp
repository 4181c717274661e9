#include "ui/document/document_file_info.h"

#include <format>

#include <sys/stat.h>

namespace mazewright {

DocumentFileInfo DocumentFileInfo::fromFile(const FilePath& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        return {path, path};
    }
    const int64_t modificationTimeMs =
        status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1'000'000;
    return {path, path, std::format("{}@{}", status.st_size, modificationTimeMs)};
}

bool DocumentFileInfo::isModifiedOnDisk() const {
    const std::string currentSignature = fromFile(path).fileSignature;
    return !currentSignature.empty() && currentSignature != fileSignature;
}

} // namespace mazewright
