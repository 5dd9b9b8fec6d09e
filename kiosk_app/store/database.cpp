#include <store/database.h>

#include <QFileInfo>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace kiosk {
namespace {

enum SqliteCode { SqlError = 1, Locked = 5, Corrupt = 11, Full = 13, NotADatabase = 26 };

} // namespace

template <typename Use>
auto Database::execute(const char *sql, const QVariantList &values, Use use)
{
    // The statement is taken out of the cache while it runs, because `use` may run the same SQL
    // again.
    auto prepared = m_prepared.extract(QByteArray::fromRawData(sql, qsizetype(qstrlen(sql))));
    if (!prepared) {
        prepared = m_prepared.extract(m_prepared.emplace(sql, QSqlQuery(m_connection)).first);
        prepared.mapped().setForwardOnly(true);
        if (!prepared.mapped().prepare(QString::fromLatin1(sql)))
            throw faultOf(prepared.mapped().lastError());
    }
    QSqlQuery &query = prepared.mapped();
    for (int at = 0; at < values.size(); ++at) {
        const QVariant &value = values[at];
        const bool isBlank = value.typeId() == QMetaType::QString && value.toString().isEmpty();
        // A null QString would be stored as NULL.
        query.bindValue(at, isBlank ? QVariant("") : value);
    }
    if (!query.exec())
        throw faultOf(query.lastError());
    auto result = use(query);
    if (query.lastError().isValid())
        throw faultOf(query.lastError());
    query.finish();
    m_prepared.insert(std::move(prepared));
    return result;
}

Database::Database(QString path, Access access)
    : m_path(std::move(path)),
      m_access(access),
      m_registration{QUuid::createUuid().toString()},
      m_connection(QSqlDatabase::addDatabase("QSQLITE", m_registration.name))
{
    // We use a URI because that is the only way to open a file for writing without creating it if
    // it is missing.
    m_connection.setConnectOptions("QSQLITE_OPEN_URI");
    m_connection.setDatabaseName("file:" + QString::fromLatin1(QUrl::toPercentEncoding(m_path))
                                 + (access == Access::Write ? "?mode=rw" : "?mode=ro")
                                 + (access == Access::ReadAlone ? "&vfs=unix-none" : ""));
    if (!m_connection.open())
        throw faultOf(m_connection.lastError());
    if (access == Access::ReadAlone)
        // In this mode SQLite keeps the index of the write-ahead log in memory, and not in a file.
        run("PRAGMA locking_mode = EXCLUSIVE");
    run("PRAGMA synchronous = FULL");
    // The cache is only 512 KiB. The kernel caches the file too, and can reclaim that memory when
    // it needs to.
    run("PRAGMA cache_size = -512");
    run("PRAGMA foreign_keys = ON");
}

int Database::run(const char *sql, const QVariantList &values)
{
    return execute(sql, values, [](const QSqlQuery &query) { return query.numRowsAffected(); });
}

qint64 Database::insert(const char *sql, const QVariantList &values)
{
    return execute(sql, values,
                   [](const QSqlQuery &query) { return query.lastInsertId().toLongLong(); });
}

QVariant Database::value(const char *sql, const QVariantList &values)
{
    return execute(sql, values,
                   [](QSqlQuery &query) { return query.next() ? query.value(0) : QVariant(); });
}

void Database::forEach(const char *sql, const QVariantList &values,
                       const std::function<void(const QSqlRecord &)> &visit)
{
    execute(sql, values, [&](QSqlQuery &query) {
        while (query.next())
            visit(query.record());
        return true;
    });
}

void Database::copyTo(const QString &path)
{
    try {
        run("VACUUM INTO ?", {path});
    } catch (const StoreFault &fault) {
        if (!fault.isTemporary())
            throw;
        throw StoreFault(fault.kind,
                         QFileInfo(path).path() + ": cannot write the copy; is the disk full?");
    }
}

void Database::transact(const std::function<void()> &work)
{
    run(m_access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        m_connection.rollback(); // This fails harmlessly if SQLite has already rolled back.
        throw;
    }
}

StoreFault Database::damage(const QString &detail) const
{
    return {StoreFault::Damaged,
            QString("%1 is damaged (%2). It has been left as it is; 'tactus-kiosk restore' brings "
                    "back a backup.")
                .arg(m_path, detail)};
}

StoreFault Database::faultOf(const QSqlError &error) const
{
    const QString detail = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case SqlError: // Our SQL is valid, so a table or a column is missing.
    case Corrupt:
    case NotADatabase:
        return damage(detail);
    case Locked:
        return {StoreFault::Busy, m_path + ": another program is writing to it; close that one."};
    case Full:
        return {StoreFault::DiskFull, m_path + ": the disk is full; free some space on it."};
    default:
        return {StoreFault::Unavailable,
                QString("%1: %2; check the disk, its free space and the folder's permissions.")
                    .arg(m_path, detail)};
    }
}

} // namespace kiosk
