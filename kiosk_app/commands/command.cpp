#include <commands/command.h>

#include <QTextStream>

namespace kiosk {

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
