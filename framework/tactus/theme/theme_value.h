#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/length.h>

#include <QHash>
#include <QJsonValue>
#include <QList>
#include <QMap>
#include <QRgb>

#include <optional>

namespace tactus {

/// A JSON value from a theme file, together with its file and keys for use in error messages. The
/// functions that read it as a type follow `$token` references, and throw detail::Error if it is
/// not of that type.
class ThemeValue {
public:
    struct Tokens;

    ThemeValue() = default;
    ThemeValue(QJsonValue json, QString file, const Tokens &tokens);

    const QString &file() const { return m_file; }
    /// Returns the key under which the value is stored, in lower case.
    QString name() const { return m_name.toLower(); }
    [[noreturn]] void fail(const QString &cause) const;

    /// Returns the value that this one refers to, or this one if it is no `$token`.
    ThemeValue resolved() const;
    bool isObject() const { return resolved().m_json.isObject(); }
    bool isNumber() const;
    bool isWord(QStringView word) const;

    /// Returns the members of an object. Comments, whose keys start with "//", are left out.
    QList<ThemeValue> members() const;
    /// Returns the elements of a list. Any other value counts as a list of one.
    QList<ThemeValue> elements() const;

    /// Returns the arguments of a string such as "mix(a, b, c)". The list is empty if the value is
    /// not a call to `function`.
    QList<ThemeValue> arguments(QStringView function) const;
    /// Splits a string at the spaces that are outside brackets.
    QList<ThemeValue> words() const;

    QString string() const;
    /// Reads a file name, and resolves it relative to the theme file.
    QString path() const;
    bool boolean() const;
    qreal number(qreal min, qreal max) const;
    /// Returns nothing unless the value is a number followed by `unit`.
    std::optional<qreal> numberWithUnit(QStringView unit) const;
    /// Reads a percentage, and returns it as a number from 0 to 1.
    qreal share() const;
    Duration duration(int maxMilliseconds = 60'000) const;
    Length length(qreal min = 0) const;
    QRgb color() const { return colorOr({}); }
    /// Reads a colour. If the value is none, the message also offers `alternatives`.
    QRgb colorOr(const QString &alternatives) const;
    /// Returns the index of the value in `words`.
    int choice(const QStringList &words) const;

private:
    /// Returns a value with the same file and key but other contents, and counts one more level of
    /// nested references.
    ThemeValue with(const QJsonValue &json) const;
    QList<ThemeValue> split(QStringView text, QChar separator, Qt::SplitBehavior behavior) const;
    [[noreturn]] void failAsNot(const QString &expected) const;

    QJsonValue m_json;
    QString m_file;
    QString m_parentKeys;
    QString m_name;
    const Tokens *m_tokens = nullptr;
    int m_depth = 0;
};

struct ThemeValue::Tokens {
    QMap<QString, ThemeValue> byName; ///< The names are in lower case.
    /// The tokens that have been used so far, with the size of each one's value as JSON.
    mutable QHash<QString, qsizetype> usedSizes{};
    mutable qsizetype expandedSize = 0; ///< The total size of all token uses so far.
};

} // namespace tactus
