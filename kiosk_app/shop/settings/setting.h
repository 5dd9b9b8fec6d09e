#pragma once

#include <shop/money.h>
#include <shop/problem.h>

#include <vector>

namespace kiosk {

/// A value of a TOML file, or the absence of one. Asking for it in a form that it does not have
/// reports the line, the key and the cause, and gives the fallback.
class Setting {
public:
    /// The file's top table; absent after a syntax error. `problems` has to outlive it.
    static Setting parse(const QByteArray &bytes, Problems &problems);

    explicit operator bool() const { return m_kind != Kind::Absent; }
    bool isTable() const { return m_kind == Kind::Table; }
    const QString &key() const { return m_key; }

    Setting operator[](const QString &key) const;
    /// A table's values, in the order of the file.
    std::vector<Setting> entries() const;
    /// A list's values. A single value counts as a list of one.
    std::vector<Setting> list() const;
    /// Reports every key of this table that is not one of `keys`.
    void allowKeys(const QStringList &keys) const;
    /// Reports it if it is absent.
    Setting required(const QString &example) const;

    /// One line, and not blank.
    QString text(const QString &fallback = {}) const;
    /// Text that may have several lines, or none.
    QString paragraph() const;
    /// Text, or a number or time as the file has it.
    QString spelling() const;
    bool flag(bool fallback) const;
    int integer(int minimum, int maximum, int fallback) const;
    Money money(const Currency &currency, Money fallback = {}) const;

    /// The value that goes with the word in the file. The first is the default.
    template <typename T>
    T oneOf(std::initializer_list<std::pair<const char *, T>> choices) const
    {
        QStringList words;
        for (const auto &choice : choices)
            words << choice.first;
        return choices.begin()[indexIn(words)].second;
    }

    void fail(const QString &cause) const { m_problems->fail(problem(cause)); }

private:
    enum class Kind { Absent, Table, List, Text, Number, Flag, Moment };
    struct Converter;

    Setting child(const QString &key) const;
    bool expect(Kind kind, const QString &what) const;
    qsizetype indexIn(const QStringList &words) const;
    Problem problem(const QString &cause) const;

    Problems *m_problems = nullptr;
    Kind m_kind = Kind::Absent;
    int m_line = 0;
    QString m_key;
    QString m_path;
    QString m_value;
    std::vector<Setting> m_children;
};

} // namespace kiosk
