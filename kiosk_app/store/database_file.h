// These functions create, open, check and upgrade the order database's file. Failures are thrown as
// StoreFault.
#pragma once

#include <store/database.h>
#include <store/state_lock.h>

#include <QTemporaryDir>

#include <memory>

namespace kiosk {

inline constexpr QLatin1StringView kDatabaseFile{"orders.sqlite"};

/// Returns whether the file is so large that checking or upgrading it would noticeably delay a
/// start or a report.
bool isLarge(const QString &path);

/// Opens a database from this or any earlier version for reading, without upgrading it. It refuses
/// a file that is not ours or comes from a later version, and leaves that unchanged.
std::unique_ptr<Database> openAsItIs(const QString &path);
bool needsUpgrade(Database &database);

/// Opens a database for reading, with the current version's tables. A file from an earlier version
/// is left as it is, and a temporary copy is upgraded instead. The file's integrity is checked
/// first, unless it is large.
class DatabaseReader {
public:
    explicit DatabaseReader(const QString &path);

    Database &operator*() const { return *m_database; }
    Database *operator->() const { return m_database.get(); }

private:
    std::unique_ptr<QTemporaryDir> m_scratch;
    std::unique_ptr<Database> m_database;
};

/// Gets a state folder's database ready to be opened, and returns whether it needs an upgrade. It
/// creates the database if there is none, recovers it after a crash, and checks it unless it is
/// large. A file that it refuses is never written to.
bool prepareDatabase(const QString &folder);
/// Upgrades the database, after saving a copy as before-upgrade-from-VERSION.sqlite. The caller
/// must hold the StateLock.
void upgradeDatabase(const QString &folder);
/// Opens the database for writing. Call prepareDatabase() first.
std::unique_ptr<Database> openForWriting(const QString &folder);

/// Throws if the database is damaged. It reads every page, and compares each index with its table.
void checkIntegrity(Database &database);
/// Throws unless the disk has room for a good many orders. It tests that by writing 256 KiB and
/// deleting it again.
void checkRoom(Database &database);

} // namespace kiosk
