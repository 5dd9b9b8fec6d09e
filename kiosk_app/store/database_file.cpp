#include <store/database_file.h>

#include <store/high_water.h>
#include <store/schema.h>

#include <tactus/panel/draft_file.h>

#include <QDir>

namespace kiosk {
namespace {

StoreFault lostDatabase(const QString &path)
{
    return {StoreFault::Damaged,
            path
                + " is empty or missing, so orders have been lost. Nothing has been changed; "
                  "'tactus-kiosk restore' brings back a backup."};
}

int versionOf(Database &database)
{
    return database.value("PRAGMA user_version").toInt();
}

std::unique_ptr<Database> openOurs(const QString &path, Database::Access access)
{
    auto database = std::make_unique<Database>(path, access);
    if (database->value("PRAGMA application_id") != kApplicationId || versionOf(*database) < 1)
        throw database->damage("it is not a kiosk's order database");
    if (versionOf(*database) > kSchemaVersion) {
        throw StoreFault(StoreFault::TooNew,
                         path
                             + " was written by a later version of the kiosk. It has been left "
                               "as it is; install that version again.");
    }
    return database;
}

void createDatabase(const QString &path)
{
    tactus::DraftFile draft(path, tactus::FileAccess::Private);
    if (QString error; !draft.open(&error))
        throw writeFault(error);
    {
        Database database(draft.path(), Database::Access::Write);
        // The journal need not survive a crash, because a draft that fails is thrown away.
        database.run("PRAGMA journal_mode = MEMORY");
        database.transact([&] { createTables(database); });
        upgrade(database);
    }
    if (QString error; !draft.commitIfNew(&error).has_value())
        throw writeFault(error);
}

} // namespace

bool isLarge(const QString &path)
{
    return QFileInfo(path).size() > qint64{16} * 1024 * 1024;
}

std::unique_ptr<Database> openAsItIs(const QString &path)
{
    // SQLite would treat an empty file as a new database, and delete its write-ahead log.
    if (const QFileInfo file(path); file.isFile() && file.size() == 0)
        throw lostDatabase(path);
    try {
        return openOurs(path, Database::Access::Read);
    } catch (const StoreFault &fault) {
        // Readers and writers share an index file. If that cannot be created, nobody can be writing
        // either, so it is safe to read without it.
        if (!fault.isTemporary() || fault.kind == StoreFault::Busy)
            throw;
        return openOurs(path, Database::Access::ReadAlone);
    }
}

bool needsUpgrade(Database &database)
{
    return versionOf(database) < kSchemaVersion;
}

DatabaseReader::DatabaseReader(const QString &path) : m_database(openAsItIs(path))
{
    if (!isLarge(path))
        checkIntegrity(*m_database);
    if (!needsUpgrade(*m_database))
        return;
    m_scratch = std::make_unique<QTemporaryDir>();
    if (!m_scratch->isValid())
        throw StoreFault(StoreFault::Unavailable,
                         QDir::tempPath() + ": " + m_scratch->errorString());
    const QString copy = m_scratch->filePath(kDatabaseFile);
    m_database->copyTo(copy);
    m_database = std::make_unique<Database>(copy, Database::Access::Write);
    m_database->run("PRAGMA journal_mode = OFF");
    m_database->run("PRAGMA synchronous = OFF");
    upgrade(*m_database);
}

bool prepareDatabase(const QString &folder)
{
    const QString path = QDir(folder).filePath(kDatabaseFile);
    if (!QFile::exists(path)) {
        if (QFileInfo(path + "-wal").size() > 0 || HighWater::readFrom(folder).orderId > 0)
            throw lostDatabase(path);
        if (QString error; !tactus::makeFolder(folder, tactus::FileAccess::Private, &error))
            throw writeFault(error);
        createDatabase(path);
    }
    // A crash during the switch to WAL mode leaves a rollback journal, which only a connection that
    // can write is able to roll back.
    if (QFileInfo(path).size() > 0 && QFile::exists(path + "-journal"))
        Database(path, Database::Access::Write).value("PRAGMA application_id");
    const auto reader = openAsItIs(path);
    if (!isLarge(path))
        checkIntegrity(*reader);
    return needsUpgrade(*reader);
}

void upgradeDatabase(const QString &folder)
{
    const auto old = openAsItIs(QDir(folder).filePath(kDatabaseFile));
    checkIntegrity(*old);
    const QString path =
        QDir(folder).filePath(QString("before-upgrade-from-%1.sqlite").arg(versionOf(*old)));
    tactus::DraftFile copy(path, tactus::FileAccess::Private);
    if (QString error; !copy.open(&error))
        throw writeFault(error);
    old->copyTo(copy.path());
    if (QString error; !copy.commit(&error))
        throw writeFault(error);
    upgrade(*openForWriting(folder));
}

std::unique_ptr<Database> openForWriting(const QString &folder)
{
    const QString path = QDir(folder).filePath(kDatabaseFile);
    auto database = std::make_unique<Database>(path, Database::Access::Write);
    if (database->value("PRAGMA journal_mode = WAL") != "wal")
        throw StoreFault(StoreFault::Unavailable, path + ": the state folder needs a local disk.");
    return database;
}

void checkIntegrity(Database &database)
{
    if (const QString verdict = database.value("PRAGMA integrity_check(1)").toString();
        verdict != "ok")
        throw database.damage(verdict.simplified());
}

void checkRoom(Database &database)
{
    database.run("INSERT INTO ballast VALUES (zeroblob(256 * 1024))");
    database.run("DELETE FROM ballast");
}

} // namespace kiosk
