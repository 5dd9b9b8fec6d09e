// `pin`, `backup` and `restore`.
#include <commands/invocation.h>

#include <shop/orders/pin_gate.h>
#include <shop/orders/records.h>
#include <shop/store/backup.h>
#include <shop/store/schema.h>

#include <unistd.h>

namespace kiosk {
namespace {

/// What has been done stays done, even if the log cannot be written.
void logAction(const Invocation &call, StaffAction action, const QString &detail = {})
{
    try {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const QDate day = call.shopWithoutMenu().businessDay(now);
        records::log(*openForWriting(call.stateFolder()), now, day, action, 0, detail);
    } catch (const std::runtime_error &error) {
        QTextStream(stderr) << "tactus-kiosk: warning: not logged: " << QString(error.what())
                            << '\n';
    }
}

ExitCode setPin(const Invocation &call)
{
    const bool isTyped = ::isatty(STDIN_FILENO) == 1;
    const QString pin =
        (isTyped ? QString(::getpass("New PIN: ")) : QTextStream(stdin).readLine(100)).trimmed();
    if (!PinGate::isWellFormed(pin)) {
        throw CommandError(QString("a PIN has %1 to %2 digits; nothing was changed")
                               .arg(PinGate::kMinDigits)
                               .arg(PinGate::kMaxDigits));
    }
    if (isTyped && QString(::getpass("Once more: ")).trimmed() != pin)
        throw CommandError("the two PINs differ; nothing was changed");

    const StateFolder folder = call.stateFolder();
    PinGate::setPin(folder, pin);
    logAction(call, StaffAction::PinChanged);
    QTextStream(stdout) << "The PIN is set for the kiosk that uses " << folder.path() << ".\n";
    const QString packaged = Places::packaged().stateFolder;
    if (!call.parser.isSet("state") && folder.path() != packaged && QFile::exists(packaged))
        QTextStream(stdout) << "For the packaged kiosk, run this with sudo.\n";
    return Success;
}

ExitCode writeBackup(const Invocation &call)
{
    const QString source = call.databasePath();
    QString target = call.operand;
    if (QFileInfo(target).isDir()) {
        const QString moment = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
        target = QDir(target).filePath("tactus-kiosk-" + moment + ".sqlite");
    }
    backUp(source, target);
    QTextStream(stdout) << "Copied " << source << " to " << target << ".\n";
    return Success;
}

ExitCode restoreBackup(const Invocation &call)
{
    const StateFolder folder = call.stateFolder();
    const QString kept = restore(folder, call.operand, QDateTime::currentDateTime());
    logAction(call, StaffAction::Restored, QFileInfo(call.operand).fileName());
    QTextStream out(stdout);
    out << "Restored " << call.operand << " to " << folder.path() << ".\n";
    if (!kept.isEmpty())
        out << "What it replaced is in " << kept << ".\n";
    return Success;
}

} // namespace

Command pinCommand()
{
    return {"pin",
            {},
            "Set the PIN of the staff area.",
            "It is read from the terminal or from standard input, never from an argument.",
            Places::options(),
            setPin};
}

Command backupCommand()
{
    return {"backup",
            "FILE",
            "Copy the orders to a new file, or into a folder.",
            "Works while the kiosk runs, and never overwrites a file.",
            Places::options(),
            writeBackup};
}

Command restoreCommand()
{
    return {"restore",
            "FILE",
            "Bring back the orders of a backup.",
            "Stop the kiosk first. The orders that it replaces are kept in the state folder.",
            Places::options(),
            restoreBackup};
}

} // namespace kiosk
