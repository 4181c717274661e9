#include "mazecore/render/image_reader.h"
#include "ui/window/application_controller.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>
#include <span>

int main(int argc, char** argv) {
    using namespace mazewright;
    // A write past the file size limit then fails with EFBIG.
    std::signal(SIGXFSZ, SIG_IGN);
    raiseQtImageAllocationLimit();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Mazewright");
    QApplication::setApplicationName("Mazewright");
    QApplication::setApplicationVersion(MAZEWRIGHT_VERSION);
    QApplication::setDesktopFileName("org.mazewright.Mazewright");
    ApplicationController controller;

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", MainWindow::tr("A maze to open."), "[file]");
    // Latin-1 keeps the bytes of a file name that is not UTF-8.
    QStringList rawArguments;
    for (const char* rawArgument : std::span(argv, argc)) {
        rawArguments += QString::fromLatin1(rawArgument);
    }
    parser.process(rawArguments);
    controller.showWindowAndOpenOrRecover(
        parser.positionalArguments().value(0).toLatin1().toStdString());
    return QApplication::exec();
}
