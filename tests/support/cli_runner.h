#pragma once

#include <QJsonObject>
#include <QMap>
#include <QTemporaryDir>

namespace mazewright {

struct CliExitCodeAndOutput {
    int exitCode; ///< -1 if the process was terminated by a signal.
    QByteArray standardOutput;
    QString standardError;
};

/// Runs mazewright-cli with no display in a temporary directory. The environment variable
/// MAZEWRIGHT_CLI selects another build of it.
class CliRunner {
public:
    /// Runs a shell script, in which `m` is the program.
    CliExitCodeAndOutput runBashScriptWithCliAlias(const QByteArray& script) const;
    /// `prelude` is a shell command that runs first, such as `ulimit`.
    CliExitCodeAndOutput run(const QString& arguments, const QString& prelude = "true") const;
    QJsonObject runCliAndParseJsonOutput(const QString& arguments) const;

    QString filePath(const QString& name) const { return directory_.filePath(name); }
    QByteArray readFile(const QString& name) const;
    void writeFile(const QString& name, const QByteArray& bytes) const;
    /// Copies tests/data/`name` into the working directory.
    void copyTestDataToWorkingDirectory(const QString& name) const;
    /// The content of every file, hidden ones included, by name.
    QMap<QString, QByteArray> readWorkingDirectoryFiles() const;

private:
    CliExitCodeAndOutput runBashInWorkingDirectory(const QStringList& arguments,
                                                   const QByteArray& input) const;

    QTemporaryDir directory_;
};

} // namespace mazewright
