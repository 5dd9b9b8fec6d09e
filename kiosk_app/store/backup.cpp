#include <store/backup.h>

#include <store/database_file.h>
#include <store/facts.h>
#include <store/high_water.h>
#include <store/schema.h>
#include <store/shop_archive.h>
#include <store/ticket_rows.h>

#include <tactus/panel/draft_file.h>

#include <QDir>

namespace kiosk {
namespace {

using tactus::FileAccess;

// Each of these prefixes is followed by the date and time of the restore.
constexpr QLatin1StringView kIncoming{"restoring-"};
constexpr QLatin1StringView kReplaced{"replaced-"};

std::unique_ptr<Database> openBackup(const QString &path)
{
    if (!QFileInfo(path).isFile())
        throw StoreFault(StoreFault::Unavailable, path + ": there is no such file");
    return openAsItIs(path);
}

/// Checks `source`, copies its orders to `emptyPath`, and returns the copy opened for writing.
std::unique_ptr<Database> copyChecked(Database &source, const QString &emptyPath)
{
    checkIntegrity(source);
    source.copyTo(emptyPath);
    auto copy = std::make_unique<Database>(emptyPath, Database::Access::Write);
    // No journal is needed, because a draft that fails is thrown away.
    copy->run("PRAGMA journal_mode = OFF");
    shop_archive::remove(*copy);
    return copy;
}

QString unusedName(const QDir &folder, QString name)
{
    while (folder.exists(name))
        name += '+';
    return name;
}

QString unusedMoment(const QDir &folder)
{
    const QString moment = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
    return unusedName(folder, kReplaced + moment).sliced(kReplaced.size());
}

/// Returns the orders in the state folder that `backup` lacks. It also reserves their ids and
/// numbers in `backup`, so that they are not issued again.
order_rows::Difference reserveNewerOrders(const QDir &folder, Database &backup)
{
    const HighWater recorded = HighWater::readFrom(folder.path());
    const auto ordersAfter = [newest = HighWater::of(backup).orderId](const HighWater &mark) {
        return int(std::clamp<qint64>(mark.orderId - newest, 0, INT_MAX));
    };
    // If the database turns out to be unreadable, the high-water mark still tells how many newer
    // orders it had.
    order_rows::Difference newer{ordersAfter(recorded)};
    recorded.reserveIn(backup);
    if (!folder.exists(kDatabaseFile))
        return newer;
    const std::optional<StoreFault> fault = faultOf([&] {
        const DatabaseReader present(folder.filePath(kDatabaseFile));
        newer = order_rows::missingFrom(backup, *present);
        HighWater::of(*present).reserveIn(backup);
    });
    if (fault && fault->isTemporary())
        throw StoreFault(*fault);
    if (fault && recorded.epoch.isEmpty()) {
        // There is no high-water mark, which version 1 never wrote. The newest order may still be
        // readable, though.
        newer.isUnknown = faultOf([&] {
                              const HighWater last =
                                  HighWater::ofOrders(*openAsItIs(folder.filePath(kDatabaseFile)));
                              newer.orders = ordersAfter(last);
                              last.reserveIn(backup);
                          }).has_value();
    }
    newer.isUnknown = newer.isUnknown || (fault && fault->kind == StoreFault::TooNew);
    return newer;
}

} // namespace

int backUp(const QString &stateFolder, const QString &shopFolder, const QString &backupPath)
{
    const QFileInfo target(backupPath);
    const QString taken = backupPath + " exists; choose a new file's name";
    if (!target.absoluteDir().exists())
        throw StoreFault(StoreFault::Unavailable, target.path() + ": there is no such folder");
    if (target.exists())
        throw StoreFault(StoreFault::Unavailable, taken);
    tactus::DraftFile::removeAbandoned(target.path());
    tactus::DraftFile draft(backupPath, FileAccess::Private);
    if (QString error; !draft.open(&error))
        throw writeFault(error);
    auto copy = copyChecked(*openAsItIs(QDir(stateFolder).filePath(kDatabaseFile)), draft.path());
    const int files = shopFolder.isEmpty() ? 0 : shop_archive::pack(*copy, shopFolder, stateFolder);
    copy.reset();
    QString error;
    const std::optional<bool> isCommitted = draft.commitIfNew(&error);
    if (!isCommitted)
        throw writeFault(error);
    if (!*isCommitted)
        throw StoreFault(StoreFault::Unavailable, taken);
    return files;
}

bool holdsShop(const QString &backupPath)
{
    return shop_archive::isIn(*openBackup(backupPath));
}

bool isBackupOf(const QString &stateFolder, const QString &backupPath)
{
    bool isSame = false;
    faultOf([&] {
        const QUuid first = order_rows::firstToken(*openBackup(backupPath));
        isSame =
            order_rows::withToken(*openAsItIs(QDir(stateFolder).filePath(kDatabaseFile)), first)
            > 0;
    });
    return isSame;
}

Restoration restore(const QString &stateFolder, const QString &shopFolder,
                    const QString &backupPath, NewerOrders newerOrders)
{
    const auto backup = openBackup(backupPath);
    const QDir folder(stateFolder);
    const StateLock lock(stateFolder);
    tactus::DraftFile::removeAbandoned(stateFolder);
    finishRestore(stateFolder);
    const QString moment = unusedMoment(folder);
    const QString kept = folder.filePath(kReplaced + moment);
    Restoration done;
    tactus::DraftFile draft(folder.filePath(kIncoming + moment), FileAccess::Private);
    if (QString error; !draft.open(&error))
        throw writeFault(error);
    auto copy = copyChecked(*backup, draft.path());
    upgrade(*copy);
    done.newer = reserveNewerOrders(folder, *copy);
    if (!done.newer.isEmpty() && newerOrders == NewerOrders::Keep)
        return done;
    ticket_rows::dropAll(*copy);
    facts::renewEpoch(*copy);
    copy.reset();
    if (!shopFolder.isEmpty() && shop_archive::isIn(*backup)) {
        done.shopFiles = shop_archive::unpack(
            *backup, shopFolder, [&](const QString &name, const QByteArray &bytes) {
                if (QString error;
                    !tactus::writeFile(kept + "/shop/" + name, bytes, FileAccess::Private, &error))
                    throw writeFault(error);
            });
    }
    if (QString error; !draft.commit(&error))
        throw writeFault(error);
    done.isDone = true;
    finishRestore(stateFolder);
    if (QFile::exists(kept))
        done.keptPath = kept;
    return done;
}

void stageRestore(const QString &stateFolder, const std::function<void(const QString &)> &fill)
{
    const QDir folder(stateFolder);
    tactus::DraftFile draft(folder.filePath(kIncoming + unusedMoment(folder)), FileAccess::Private);
    if (QString error; !draft.open(&error))
        throw writeFault(error);
    fill(draft.path());
    if (QString error; !draft.commit(&error))
        throw writeFault(error);
}

// The database and its write-ahead log cannot be replaced in one atomic step. So each step here is
// safe to repeat after a crash.
QString finishRestore(const QString &stateFolder)
{
    const QDir folder(stateFolder);
    const auto namesFrom = [&](QLatin1StringView start) {
        return QDir(stateFolder).entryList({start + QString('*')}, QDir::Files, QDir::Name);
    };
    QString kept;
    QString error;
    for (const QString &incoming : namesFrom(kIncoming)) {
        for (const QString &old : namesFrom(kDatabaseFile)) {
            kept = folder.filePath(kReplaced + incoming.sliced(kIncoming.size()));
            if (!tactus::makeFolder(kept, FileAccess::Private, &error)
                || !tactus::moveFile(folder.filePath(old), kept + '/' + unusedName(kept, old),
                                     &error))
                throw writeFault(error);
        }
        if (!tactus::moveFile(folder.filePath(incoming), folder.filePath(kDatabaseFile), &error))
            throw writeFault(error);
    }
    return kept;
}

} // namespace kiosk
