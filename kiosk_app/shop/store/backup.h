#pragma once

#include <shop/store/state_folder.h>

#include <QDateTime>

// Both throw StoreFault.
namespace kiosk {

/// Copies the orders as they are at one moment, even while the kiosk runs. Never overwrites.
void backUp(const QString &databasePath, const QString &backupPath);

/// Checks a backup and puts it in the place of the orders, unless a kiosk runs. Tickets that were
/// waiting in it do not print. Gives the folder that keeps what it replaced, if there was anything.
QString restore(const StateFolder &folder, const QString &backupPath, const QDateTime &now);

} // namespace kiosk
