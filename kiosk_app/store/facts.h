// These functions read and write the `facts` table, in which the database keeps single named values
// about itself.
#pragma once

#include <store/database.h>

#include <QUuid>

namespace kiosk::facts {

/// Returns a value, or an empty string if it has never been set.
inline QString value(Database &database, const char *name)
{
    return database.value("SELECT value FROM facts WHERE name = ?", {name}).toString();
}

inline void set(Database &database, const char *name, const QString &value)
{
    database.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", {name, value});
}

/// Gives the event log a new epoch, which is a random id for its current history. Call it whenever
/// the log may have lost its latest events, so that new events are not mistaken for lost ones with
/// the same sequence numbers.
inline void renewEpoch(Database &database)
{
    set(database, "epoch", QUuid::createUuid().toString(QUuid::Id128));
}

} // namespace kiosk::facts
