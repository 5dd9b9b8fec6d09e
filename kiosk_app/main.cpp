#include <commands/command.h>

#include <QCommandLineParser>
#include <QCoreApplication>

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName("tactus-kiosk");
    QCoreApplication::setApplicationVersion(KIOSK_VERSION);
    if (const std::optional<int> exitCode = kiosk::runCommand(argc, argv))
        return *exitCode;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "A self-order kiosk.\n\n"
        "Commands, each with its own --help:\n"
        "  menu check FILE --currency CODE  Read a menu and report its problems.");
    parser.addPositionalArgument("COMMAND", "One of the commands above.");
    parser.addOption({{"h", "help"}, "Show this help."});
    parser.addVersionOption();
    if (!parser.parse(arguments))
        return kiosk::refuseUsage(parser.errorText());
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    const QString command = parser.positionalArguments().value(0);
    return kiosk::refuseUsage(command.isEmpty() ? "Name a command."
                                                : QString("Unknown command '%1'.").arg(command));
}
