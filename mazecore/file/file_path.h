#pragma once

#include <QFile>

#include <filesystem>

namespace mazewright {

/// A path stored as native bytes. QString cannot store a path that is not UTF-8, and QFile treats a
/// path that starts with ":" as a Qt resource.
struct FilePath : std::filesystem::path {
    using std::filesystem::path::path;
    FilePath(std::filesystem::path other) : std::filesystem::path(std::move(other)) {}
    FilePath(const QString& name) : std::filesystem::path(QFile::encodeName(name).toStdString()) {}

    /// Lossy if the name is not UTF-8, so it must not be used to open the file.
    QString toQString() const { return QFile::decodeName(c_str()); }
    QString displayName() const { return FilePath(filename()).toQString(); }
    /// Whether it is "-", the name of standard input and standard output.
    bool isStandardStream() const { return native() == "-"; }
    /// Whether both paths exist and refer to the same file, following links.
    bool isSameFile(const FilePath& other) const {
        std::error_code ignored;
        return std::filesystem::equivalent(*this, other, ignored);
    }
};

} // namespace mazewright
