#pragma once

#include <store/database.h>

// These functions store the files of a shop's folder in a table of a backup, and restore them.
// Failures are thrown as StoreFault.
namespace kiosk::shop_archive {

inline constexpr int kMaxFiles = 50'000;
inline constexpr qint64 kMaxFileMiB = 128;
inline constexpr qint64 kMaxTotalMiB = 2048;

/// Stores every file in and below `shopFolder`, following links, and returns how many there were.
/// It leaves out hidden files, the state folder and other backups.
int pack(Database &backup, const QString &shopFolder, const QString &stateFolder);

bool isIn(Database &backup);

/// Restores the files that are missing from `shopFolder` or differ, each atomically, and returns
/// their names. `keep` is called with each file that is about to be replaced. No file is removed.
QStringList unpack(Database &backup, const QString &shopFolder,
                   const std::function<void(const QString &name, const QByteArray &bytes)> &keep);

void remove(Database &backup);

} // namespace kiosk::shop_archive
