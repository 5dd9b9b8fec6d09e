#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/length.h>

#include <QJsonValue>
#include <QList>
#include <QMap>
#include <QRgb>

namespace tactus {

/// A value in a theme file that knows where it stands. Reading it as a type follows `$token`
/// references, and throws detail::Error if it is not of that type.
class ThemeValue {
public:
    struct Tokens;

    ThemeValue() = default;
    ThemeValue(QJsonValue json, QString file, const Tokens &tokens);

    const QString &file() const { return m_file; }
    /// The last key on the way here, in lower case.
    QString name() const { return m_name.toLower(); }
    [[noreturn]] void fail(const QString &cause) const;
    /// For a token: whether anything that was read so far refers to it.
    bool wasUsed() const { return m_usedSize > 0; }

    /// The members of an object, but for notes: those whose key starts with "//".
    QList<ThemeValue> members() const;
    /// The elements of a list, or else the value alone.
    QList<ThemeValue> elements() const;

    QString string() const;
    /// A file that is named relative to the theme file.
    QString path() const;
    bool boolean() const;
    qreal number(qreal min, qreal max) const;
    Duration duration() const;
    Length length(qreal min = 0) const;
    QRgb color() const;
    /// The index of the word that it is.
    int choice(const QStringList &words) const;

private:
    ThemeValue resolved() const;
    /// The same place with another value, one step further into a chain of references.
    ThemeValue with(const QJsonValue &json) const;
    /// The arguments of a string like "mix(a, b, c)". Empty if it calls no such function.
    QList<ThemeValue> arguments(QStringView function) const;
    [[noreturn]] void failAsNot(const QString &expected) const;

    QJsonValue m_json;
    QString m_file;
    QString m_parentKeys;
    QString m_name;
    const Tokens *m_tokens = nullptr;
    int m_depth = 0;
    mutable qsizetype m_usedSize = 0; // Of a token, as JSON. Measured at its first use.
};

struct ThemeValue::Tokens {
    QMap<QString, ThemeValue> byName; ///< In lower case.
    mutable qsizetype expandedSize = 0; ///< The sum over all uses so far.
};

} // namespace tactus
