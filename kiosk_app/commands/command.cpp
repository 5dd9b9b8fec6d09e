#include <commands/command.h>

#include <commands/invocation.h>

#include <QCoreApplication>

namespace kiosk {
namespace {

QList<Command> allCommands()
{
    return {initCommand(),   shopCheckCommand(), menuCheckCommand(), wordingCommand(), pinCommand(),
            reportCommand(), exportCommand(),    backupCommand(),    restoreCommand()};
}

QString usageOf(const Command &command)
{
    return (command.name + ' ' + command.operand).trimmed();
}

/// Returns the first argument after any --shop and --state options. It returns null if there is
/// none, or if that is another option.
const char *commandWord(int argc, char **argv)
{
    for (int index = 1; index < argc; ++index) {
        const QByteArray argument = argv[index];
        const QByteArray option = argument.split('=').first();
        if (option != "--shop" && option != "--state")
            return argument.startsWith('-') ? nullptr : argv[index];
        if (option == argument)
            ++index;
    }
    return nullptr;
}

ExitCode invoke(const Command &command)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.details);
    parser.addPositionalArgument(usageOf(command), command.summary);
    parser.addOption({{"h", "help"}, "Show this help."});
    parser.addOptions(command.options);
    if (!parser.parse(QCoreApplication::arguments()))
        throw UsageError(parser.errorText());
    if (parser.isSet("help"))
        parser.showHelp();

    const QStringList name = command.name.split(' ');
    const QStringList words = parser.positionalArguments();
    const qsizetype operands = words.size() - name.size();
    const bool isOptional = command.operand.startsWith('[');
    if (words.mid(0, name.size()) != name || words.contains(QString())
        || (operands != int(!command.operand.isEmpty()) && !(isOptional && operands == 0)))
        throw UsageError("Expected: " + usageOf(command));
    return command.run({parser, words.value(name.size())});
}

} // namespace

std::optional<int> runCommand(int argc, char **argv)
{
    const char *const word = commandWord(argc, argv);
    if (!word)
        return std::nullopt;
    const QCoreApplication application(argc, argv);
    for (const Command &command : allCommands()) {
        if (command.name.section(' ', 0, 0) != word)
            continue;
        try {
            return invoke(command);
        } catch (const UsageError &error) {
            return refuseUsage(error.what(), command.name);
        } catch (const std::runtime_error &error) {
            QTextStream(stderr) << "tactus-kiosk: " << QString(error.what()) << '\n';
            return BadInput;
        }
    }
    return refuseUsage(QString("Unknown command '%1'.").arg(word));
}

QString describeCommands()
{
    QString text = "Commands, each with its own --help:";
    for (const Command &command : allCommands())
        text += "\n  " + usageOf(command).leftJustified(18) + command.summary;
    return text;
}

ExitCode refuseUsage(const QString &message, const QString &command)
{
    const QString help = QString("tactus-kiosk %1 --help").arg(command).simplified();
    QTextStream(stderr) << "tactus-kiosk: " << message << "\nTry '" << help << "'.\n";
    return BadUsage;
}

} // namespace kiosk
