#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/length.h>

#include <QJsonValue>
#include <QList>
#include <QMap>
#include <QRgb>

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
    /// For a token's definition, returns whether any value that has been read so far refers to it.
    bool wasUsed() const { return m_usedSize > 0; }

    /// Returns the members of an object. Comments, whose keys start with "//", are left out.
    QList<ThemeValue> members() const;
    /// Returns the elements of a list. Any other value counts as a list of one.
    QList<ThemeValue> elements() const;

    QString string() const;
    /// Reads a file name, and resolves it relative to the theme file.
    QString path() const;
    bool boolean() const;
    qreal number(qreal min, qreal max) const;
    Duration duration() const;
    Length length(qreal min = 0) const;
    QRgb color() const;
    /// Returns the index of the value in `words`.
    int choice(const QStringList &words) const;

private:
    ThemeValue resolved() const;
    /// Returns a value with the same file and key but other contents, and counts one more level of
    /// nested references.
    ThemeValue with(const QJsonValue &json) const;
    /// Returns the arguments of a string such as "mix(a, b, c)". The list is empty if the value is
    /// not a call to `function`.
    QList<ThemeValue> arguments(QStringView function) const;
    [[noreturn]] void failAsNot(const QString &expected) const;

    QJsonValue m_json;
    QString m_file;
    QString m_parentKeys;
    QString m_name;
    const Tokens *m_tokens = nullptr;
    int m_depth = 0;
    // For a token, the size of its value as JSON. It is zero until the token is first used.
    mutable qsizetype m_usedSize = 0;
};

struct ThemeValue::Tokens {
    QMap<QString, ThemeValue> byName; ///< The names are in lower case.
    mutable qsizetype expandedSize = 0; ///< The total size of all token uses so far.
};

} // namespace tactus
