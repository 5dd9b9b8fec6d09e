#pragma once

#include <QList>
#include <QString>

namespace kiosk {

/// An error or warning about one of the shop's files, for its owner to read. Members that do not
/// apply are empty or zero.
struct Problem {
    int row = 0; ///< The row number as a spreadsheet shows it.
    QString column; ///< The column's letter and heading, such as "C (Price)".
    QString value;
    QString cause;
    QString key = {}; ///< The key of shop.toml that the problem is about.
    QString file = {}; ///< The file's name, where it could be any of the shop's files.

    /// Returns one line such as `row 7, column C (Price), "abc": this is not a price`.
    QString toString() const;
};

/// Collects the errors and warnings about a shop's files. An error makes a file unusable, but a
/// warning does not. When a list is full, its last entry says that there are more.
struct Problems {
    static constexpr int kMaxErrors = 100;
    static constexpr int kMaxWarnings = 1000;

    QList<Problem> errors;
    QList<Problem> warnings;

    void fail(const Problem &problem);
    void fail(const QString &cause) { fail({0, {}, {}, cause}); }
    void warn(const Problem &problem);
    /// Appends `others`, and labels each of them with the name `file`.
    void add(const Problems &others, const QString &file);
    bool hasTooManyErrors() const { return errors.size() > kMaxErrors; }
};

} // namespace kiosk
