#pragma once

#include <shop_files/menu_file/columns.h>

#include <QDateTime>
#include <QSet>

namespace kiosk {

/// Gives access to one row's cells by their meaning, and collects the errors and warnings about
/// them.
struct RowReport {
    const SheetRow &row;
    const Columns &columns;
    Problems &problems;
    /// The columns that warnOnce() has warned about. All the rows under one header share this set.
    QSet<qsizetype> &warnedColumns;
    const QDateTime &now; ///< The current time in the shop's time zone.
    QDateTime &validUntil; ///< The earliest future date that has been found in the menu so far.

    QString cell(qsizetype column) const { return row.cells.value(column); }
    QString cell(Field field) const { return columns.cell(row, field); }
    QString heading(qsizetype column) const { return columns.header().cells.value(column); }
    /// Returns the columns for `field` that are not blank in this row.
    QList<qsizetype> filled(Field field) const
    {
        QList<qsizetype> found = columns.all(field);
        found.removeIf([this](qsizetype column) { return cell(column).isEmpty(); });
        return found;
    }

    /// Reports an error in this row. `where` is a column's index or a Field.
    void fail(auto where, const QString &cause) const
    {
        problems.fail(columns.problem(row, where, cause));
    }
    void warn(auto where, const QString &cause) const
    {
        problems.warn(columns.problem(row, where, cause));
    }
    /// Reports a warning that applies to the whole column, only the first time that it arises.
    void warnOnce(qsizetype column, const QString &cause) const
    {
        if (!warnedColumns.contains(column))
            warn(column, cause);
        warnedColumns.insert(column);
    }
};

} // namespace kiosk
