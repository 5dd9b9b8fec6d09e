#pragma once

#include <commands/command.h>
#include <shop_files/paths.h>
#include <shop_files/shop_loader.h>
#include <store/database_file.h>
#include <store/high_water.h>

#include <QTextStream>

// This header has the types and helpers that the sub-commands share.
namespace kiosk {

/// A command throws this, or a StoreFault, to stop with an error message.
struct CommandError : std::runtime_error {
    explicit CommandError(const QString &text) : runtime_error(text.toStdString()) { }
};

struct UsageError : CommandError {
    using CommandError::CommandError;
};

struct Invocation {
    const QCommandLineParser &parser;
    QString operand;

    Paths paths() const { return Paths::forCommand(parser); }
    /// Returns the path of the order database, and throws CommandError if it does not exist.
    QString databasePath() const;
    /// Opens the order database for reading, and calls warnOfLostChanges().
    DatabaseReader openOrders() const;
    /// Prints a warning if `database` lacks changes that the mark `reached` records. Read the mark
    /// before opening the database, because a running kiosk keeps advancing both.
    void warnOfLostChanges(const HighWater &reached, Database &database) const;
    /// Loads the shop's settings without its menu. If they have errors it uses the last good copy,
    /// so that a mistake in the shop's files does not block a report.
    Catalog shopWithoutMenu() const;
    /// Reads an option whose value is a date such as 2027-01-31, "today" or "yesterday". It returns
    /// `fallback` if the option was not given.
    QDate day(const QString &option, const Catalog &shop, QDate fallback) const;
};

struct Command {
    QString name;
    /// The operand's name in the help, such as "FILE", or "[DIR]" if it is optional.
    QString operand;
    QString summary;
    QString details;
    QList<QCommandLineOption> options;
    ExitCode (*run)(const Invocation &);
};

Command initCommand();
Command shopCheckCommand();
Command menuCheckCommand();
Command wordingCommand();
Command pinCommand();
Command reportCommand();
Command exportCommand();
Command backupCommand();
Command restoreCommand();

/// Prints a warning to standard error.
void warn(const QString &text);
/// Prints each warning and error to standard error, as a line such as `PLACE: error: ...`.
void printProblems(const QString &place, const Problems &problems);

/// Returns a count with its noun, such as "1 item" or "2 items".
QString counted(qsizetype count, const QString &noun);

/// Flushes `out`, and throws CommandError if some of the output was lost, as on a full disk.
void finishOutput(QTextStream &out);

} // namespace kiosk
