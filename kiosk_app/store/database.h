#pragma once

#include <store/store_fault.h>

#include <QDateTime>
#include <QMetaEnum>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QTimeZone>
#include <QVariant>

#include <functional>
#include <map>

class QSqlError;

namespace kiosk {

/// A connection to an existing SQLite file, for use on the thread that created it. Every failure
/// throws StoreFault. Values are always bound as parameters, so that text from a user can never
/// become part of the SQL.
class Database {
public:
    enum class Access {
        Read,
        /// Reads without needing any free disk space, but is safe only while nobody writes.
        ReadAlone,
        Write,
    };

    Database(QString path, Access access);
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }

    /// Runs a statement, and returns the number of rows that it changed.
    int run(const char *sql, const QVariantList &values = {});
    /// Runs an INSERT, and returns the id of the new row.
    qint64 insert(const char *sql, const QVariantList &values);
    /// Runs a query, and returns the first column of its first row. The value is invalid if there
    /// is no row.
    QVariant value(const char *sql, const QVariantList &values = {});
    void forEach(const char *sql, const QVariantList &values,
                 const std::function<void(const QSqlRecord &)> &visit);

    /// Runs `work` in a transaction. If this returns, all of the work is on the disk, and if it
    /// throws, none is. On a read-only connection, `work` sees one consistent snapshot.
    void transact(const std::function<void()> &work);

    /// Writes a compacted copy of the database to `path`, which must be an empty file or not exist.
    void copyTo(const QString &path);

    /// Converts a stored name to its enumerator. An unknown name counts as damage.
    template <typename Term>
    Term term(const QVariant &name) const
    {
        bool isKnown = false;
        const int value = QMetaEnum::fromType<Term>().keyToValue(name.toByteArray(), &isKnown);
        if (!isKnown)
            throw damage("it holds the unknown word " + name.toString().left(40));
        return Term(value);
    }

    /// Returns the fault to throw for contents that no version of this program would have written.
    StoreFault damage(const QString &detail) const;

private:
    /// Removes the connection from Qt's list after it has closed, even if the constructor throws.
    struct Registration {
        QString name;
        ~Registration() { QSqlDatabase::removeDatabase(name); }
    };

    template <typename Use>
    auto execute(const char *sql, const QVariantList &values, Use use);
    StoreFault faultOf(const QSqlError &error) const;

    QString m_path;
    Access m_access;
    Registration m_registration;
    QSqlDatabase m_connection;
    std::map<QByteArray, QSqlQuery> m_prepared;
};

/// Converts a stored time, in milliseconds since 1970, to a QDateTime.
inline QDateTime momentOf(const QVariant &milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(milliseconds.toLongLong(), QTimeZone::utc());
}

} // namespace kiosk
