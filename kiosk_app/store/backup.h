// These functions make and restore backups. A backup is a single SQLite file, which holds the
// orders and the files of the shop's folder. Pass an empty `shopFolder` to leave the shop's files
// out. Failures are thrown as StoreFault.
#pragma once

#include <store/order_rows.h>

namespace kiosk {

/// Writes a consistent copy of the orders, even while the kiosk is running, and returns how many of
/// the shop's files it included. It never overwrites a file.
int backUp(const QString &stateFolder, const QString &shopFolder, const QString &backupPath);

bool holdsShop(const QString &backupPath);
/// Returns whether the backup was made from this state folder, by looking there for the backup's
/// first order. It returns false if either cannot be read.
bool isBackupOf(const QString &stateFolder, const QString &backupPath);

enum class NewerOrders { Keep, Discard };

struct Restoration {
    /// The current orders that the backup lacks. With NewerOrders::Keep, nothing is restored if
    /// there are any.
    order_rows::Difference newer = {};
    bool isDone = false;
    /// The shop's files that were restored, because they were missing or different.
    QStringList shopFiles = {};
    /// The folder to which the replaced files were moved. It is empty if nothing was replaced.
    QString keptPath = {};
};

/// Checks a backup from this or any earlier version, and restores it. It fails if a kiosk is
/// running.
///
/// Tickets that were waiting in the backup are not printed, and no order id or number that has been
/// issued is ever used again. If the restore is interrupted, the next start finds either the old
/// orders or the backup's, complete.
Restoration restore(const QString &stateFolder, const QString &shopFolder,
                    const QString &backupPath, NewerOrders newerOrders);

// The next two functions are the two steps of replacing a database. The caller must hold the
// StateLock.

/// Stages a new database beside the current one. `fill` is given the path of an empty file to write
/// it to.
void stageRestore(const QString &stateFolder, const std::function<void(const QString &)> &fill);
/// Moves a staged database into place, if there is one. It returns the folder to which the old
/// files were moved.
QString finishRestore(const QString &stateFolder);

} // namespace kiosk
