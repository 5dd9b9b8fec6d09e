#pragma once

#include <QList>
#include <QString>

namespace kiosk {

/// Something to tell the owner about a file. Parts that do not apply are empty or zero.
struct Problem {
    int row = 0; ///< As a spreadsheet numbers it.
    QString column; ///< Its letter and heading: "C (Price)".
    QString value;
    QString cause;
    QString key = {}; ///< The key of shop.toml that the problem is about.
    QString file = {}; ///< Its name, where a shop's several files could be meant.

    /// One line: `row 7, column C (Price), "abc": this is not a price`.
    QString toString() const;
};

/// Errors make a file unusable; warnings do not. Each list ends with a note once it is full.
struct Problems {
    static constexpr int kMaxErrors = 100;
    static constexpr int kMaxWarnings = 1000;

    QList<Problem> errors;
    QList<Problem> warnings;

    void fail(const Problem &problem);
    void fail(const QString &cause) { fail({0, {}, {}, cause}); }
    void warn(const Problem &problem);
    /// Takes over the problems of one file.
    void add(const Problems &others, const QString &file);
    bool hasTooManyErrors() const { return errors.size() > kMaxErrors; }
};

} // namespace kiosk
