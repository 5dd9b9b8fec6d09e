// This file has the sub-commands `pin`, `backup` and `restore`.
#include <commands/invocation.h>

#include <shop_files/last_good_shop.h>
#include <store/backup.h>
#include <store/event_rows.h>

#include <tactus/kiosk/pin_check.h>

#include <QDir>

#include <unistd.h>

namespace kiosk {
namespace {

using tactus::PinCheck;

/// Adds an entry to the event log. A failure is only a warning, because the command has already
/// done its work.
void logEvent(const Invocation &call, const QString &folder, EventKind kind,
              const QString &detail = {})
{
    try {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const QDate day = call.shopWithoutMenu().businessDay(now);
        // A database in an older format is left alone, because an older kiosk may still be using
        // it. Only a kiosk upgrades a database.
        if (!prepareDatabase(folder))
            event_rows::append(*openForWriting(folder), {now, kind, detail}, day);
    } catch (const std::runtime_error &error) {
        warn("not logged: " + QString(error.what()));
    }
}

ExitCode setPin(const Invocation &call)
{
    const bool isTyped = ::isatty(STDIN_FILENO) == 1;
    const QString pin =
        (isTyped ? QString(::getpass("New PIN: ")) : QTextStream(stdin).readLine(100)).trimmed();
    if (!PinCheck::isWellFormed(pin)) {
        throw CommandError(QString("a PIN has %1 to %2 digits; nothing was changed")
                               .arg(PinCheck::kMinDigits)
                               .arg(PinCheck::kMaxDigits));
    }
    if (isTyped && QString(::getpass("Once more: ")).trimmed() != pin)
        throw CommandError("the two PINs differ; nothing was changed");

    const Paths paths = call.paths();
    const QString folder = QDir(paths.stateFolder).absolutePath();
    if (QString error; !PinCheck::setPin(folder, pin, PinCheck::kHashRounds, &error))
        throw writeFault(error);
    logEvent(call, paths.storeFolder, EventKind::PinChanged);
    QTextStream(stdout) << "The PIN is set for the kiosk that uses " << folder << ".\n";
    const QString packaged = Paths::packaged().stateFolder;
    if (!call.parser.isSet("state") && folder != packaged && QFile::exists(packaged))
        QTextStream(stdout) << "For the packaged kiosk, run this with sudo.\n";
    return Success;
}

void warnOfFilesOutside(const QString &shopFolder)
{
    Problems problems;
    const std::optional<ShopConfig> settings = readShopConfig(shopFolder, problems);
    if (!settings)
        return warn("the shop is saved as it is, with errors; see 'tactus-kiosk shop check'");
    for (const QString &path : {settings->menuPath, settings->themeSource}) {
        if (QDir::isAbsolutePath(path)
            && QDir(shopFolder).relativeFilePath(path).startsWith(u"../"))
            warn(path + " lies outside the shop folder, and is not in the backup");
    }
}

ExitCode writeBackup(const Invocation &call)
{
    const QString orders = call.databasePath();
    QString shopFolder = call.paths().shopFolder;
    if (call.parser.isSet("orders-only") || shopFolder == kSampleFolder)
        shopFolder.clear();
    if (!shopFolder.isEmpty() && !call.parser.isSet("shop") && !QFile::exists(shopFolder))
        warn(std::exchange(shopFolder, {}) + " is missing, so the backup has only the orders");
    QString target = call.operand;
    if (QFileInfo(target).isDir()) {
        const QString moment = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
        target = QDir(target).filePath("tactus-kiosk-" + moment + ".sqlite");
    }
    const HighWater reached = HighWater::readFrom(call.paths().storeFolder);
    const int shopFiles = backUp(call.paths().storeFolder, shopFolder, target);

    if (const auto copy = openAsItIs(target); !needsUpgrade(*copy))
        call.warnOfLostChanges(reached, *copy);
    QTextStream out(stdout);
    out << "Copied " << orders << " to " << target << ", with ";
    if (shopFolder.isEmpty()) {
        out << (call.parser.isSet("orders-only") ? "no shop.\n"
                                                 : "no shop: name its folder with --shop.\n");
    } else {
        out << counted(shopFiles, "file") << " of " << shopFolder << '.' << Qt::endl;
        warnOfFilesOutside(shopFolder);
    }
    return Success;
}

/// Returns the folder into which the backup's shop files go, or an empty string if they are not to
/// be restored.
QString shopFolderToRestore(const Invocation &call)
{
    if (call.parser.isSet("orders-only") || !holdsShop(call.operand))
        return {};
    if (const Paths paths = call.paths(); paths.shopFolder != kSampleFolder)
        return paths.shopFolder;
    if (const Paths packaged = Paths::packaged(); call.paths().stateFolder == packaged.stateFolder)
        return packaged.shopFolder;
    throw UsageError("The backup holds a shop: name its folder with --shop, or use --orders-only.");
}

QString describe(const order_rows::Difference &newer)
{
    if (newer.isUnknown)
        return "any newer orders in the present database, which cannot be read";
    QString text = counted(newer.orders, "order") + " placed or changed since the backup";
    for (const auto &[code, paid] : newer.paidByCurrency.asKeyValueRange()) {
        const Currency currency = Currency::fromCode(code).value_or(Currency());
        text += QString(", with %1 paid for %2")
                    .arg(formatMoney(paid.amount, currency, QLocale(QLocale::English)),
                         counted(paid.orders, "order"));
    }
    return text;
}

QString storeToRestore(const Paths &paths, const QString &backupPath)
{
    // Real orders must never be restored into the sample's store.
    if (paths.shopFolder == kSampleFolder)
        return paths.stateFolder;
    // If the shop is being restored to a new folder, we look for the store that the backup came
    // from, so that the shop keeps its order history.
    if (!QDir(paths.storeFolder).exists(kDatabaseFile) && paths.storeFolder != paths.stateFolder) {
        for (const QString &store : Paths::storesIn(paths.stateFolder)) {
            if (isBackupOf(store, backupPath))
                return store;
        }
    }
    return paths.storeFolder;
}

ExitCode restoreBackup(const Invocation &call)
{
    const Paths paths = call.paths();
    const QString folder = storeToRestore(paths, call.operand);
    const QString shopFolder = shopFolderToRestore(call);
    const Restoration done =
        restore(folder, shopFolder, call.operand,
                call.parser.isSet("discard-newer") ? NewerOrders::Discard : NewerOrders::Keep);
    if (!done.isDone) {
        throw CommandError("restoring would lose " + describe(done.newer)
                           + ". Nothing was changed; add --discard-newer to go ahead.");
    }
    if (const auto shop =
            shopFolder.isEmpty() ? std::nullopt : loadShopWithoutTheme(shopFolder).shop)
        LastGoodShop(folder).remember(shopFolder, *shop);
    logEvent(call, folder, EventKind::Restored, QFileInfo(call.operand).fileName());
    QTextStream out(stdout);
    out << "Restored the orders of " << call.operand << " to " << folder << ".\n";
    if (!done.newer.isEmpty())
        out << "Discarded " << describe(done.newer) << ".\n";
    if (done.shopFiles.isEmpty())
        out << "The shop has not been changed.\n";
    else
        out << "Restored to " << shopFolder << ":\n  " << done.shopFiles.join("\n  ") << '\n';
    if (!done.keptPath.isEmpty())
        out << "All that was replaced is in " << done.keptPath << ".\n";
    if (tactus::VirtualClock clock; !PinCheck(paths.stateFolder, clock).isSet())
        out << "No backup holds the PIN: set one with 'tactus-kiosk pin'.\n";
    return Success;
}

QList<QCommandLineOption> backupOptions()
{
    return Paths::options() << QCommandLineOption("orders-only", "Leave the shop folder alone.");
}

} // namespace

Command pinCommand()
{
    return {"pin",
            {},
            "Set the PIN of the staff area.",
            "It is read from the terminal or from standard input, never from an argument.",
            Paths::options(),
            setPin};
}

Command backupCommand()
{
    return {"backup",
            "FILE",
            "Copy the orders and the shop to a new file.",
            "FILE may be a folder. Works while the kiosk runs, and never overwrites a file.",
            backupOptions(),
            writeBackup};
}

Command restoreCommand()
{
    return {"restore",
            "FILE",
            "Bring back the orders and the shop of a backup.",
            "Stop the kiosk first. All that it replaces is kept in the state folder.",
            backupOptions() << QCommandLineOption(QStringList{"discard-newer", "force"},
                                                  "Go ahead although newer orders would be lost."),
            restoreBackup};
}

} // namespace kiosk
