#include "tests/support/cli_runner.h"

#include <QJsonDocument>
#include <QProcess>

namespace mazewright {

CliExitCodeAndOutput CliRunner::runBashInWorkingDirectory(const QStringList& arguments,
                                                          const QByteArray& input) const {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.insert("MAZEWRIGHT_CLI", environment.value("MAZEWRIGHT_CLI", CLI_PATH));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(directory_.path());
    process.start("bash", arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

CliExitCodeAndOutput CliRunner::runBashScriptWithCliAlias(const QByteArray& script) const {
    return runBashInWorkingDirectory({"-eo", "pipefail"},
                                     "m() { \"$MAZEWRIGHT_CLI\" \"$@\"; }\n" + script + "\n");
}

CliExitCodeAndOutput CliRunner::run(const QString& arguments, const QString& prelude) const {
    return runBashInWorkingDirectory(
        QStringList{"-c", prelude + R"( && exec "$MAZEWRIGHT_CLI" "$@")", "bash"} +
            QProcess::splitCommand(arguments),
        {});
}

QJsonObject CliRunner::runCliAndParseJsonOutput(const QString& arguments) const {
    return QJsonDocument::fromJson(run(arguments).standardOutput).object();
}

QByteArray CliRunner::readFile(const QString& name) const {
    QFile file(filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "missing " + name.toUtf8();
}

void CliRunner::writeFile(const QString& name, const QByteArray& bytes) const {
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s.", qPrintable(name));
    }
}

void CliRunner::copyTestDataToWorkingDirectory(const QString& name) const {
    if (!QFile::copy(DATA_PATH "/" + name, filePath(name))) {
        qFatal("Cannot copy %s.", qPrintable(name));
    }
}

QMap<QString, QByteArray> CliRunner::readWorkingDirectoryFiles() const {
    QMap<QString, QByteArray> files;
    for (const QString& name : QDir(directory_.path()).entryList(QDir::Files | QDir::Hidden)) {
        files[name] = readFile(name);
    }
    return files;
}

} // namespace mazewright
