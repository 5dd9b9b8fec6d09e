#include <commands/command.h>

#include <commands/menu_check.h>

#include <QCoreApplication>
#include <QTextStream>

namespace kiosk {

std::optional<int> runCommand(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-')
        return std::nullopt;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments[1] == "menu")
        return runMenuCheck(arguments);
    return refuseUsage(QString("Unknown command '%1'.").arg(arguments[1]));
}

QString describeCommands()
{
    return "Commands, each with its own --help:\n"
           "  menu check FILE --currency CODE  Read a menu and report its problems.";
}

void printProblems(const QString &file, const Problems &problems)
{
    QTextStream stream(stderr);
    for (const Problem &problem : problems.warnings)
        stream << file << ": warning: " << problem.toString() << '\n';
    for (const Problem &problem : problems.errors)
        stream << file << ": error: " << problem.toString() << '\n';
}

ExitCode refuseUsage(const QString &message, const QString &command)
{
    const QString help = QString("tactus-kiosk %1 --help").arg(command).simplified();
    QTextStream(stderr) << "tactus-kiosk: " << message << "\nTry '" << help << "'.\n";
    return BadUsage;
}

} // namespace kiosk
