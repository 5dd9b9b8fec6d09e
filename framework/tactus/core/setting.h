#pragma once

#include <tactus/core/export.h>

#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace tactus {

/// One value in a TOML file, or the fact that the file does not have it.
///
/// Asking for a value as the wrong type, or outside its range, records an error and returns the
/// fallback. So a reader needs no error handling of its own: it reads every key and then calls
/// check(), which reports all the mistakes in the file at once.
class TACTUS_EXPORT Setting {
public:
    /// How an error message says where the mistake is.
    enum class ErrorStyle {
        Compiler, ///< For installers: `panel.toml:3: scale: expected a number, but found "big"`.
        Prose, ///< For shop owners: `shop.toml, line 3, scale, "big": expected a number`.
    };
    /// What parse() has to know about a file besides its contents.
    struct Source {
        QString name; ///< What error messages call the file.
        /// The highest value of the optional key `format` that this program understands. A file
        /// with a higher one was written for a later version, and is refused.
        int newestFormat = 1;
        ErrorStyle errorStyle = ErrorStyle::Compiler;
    };

    static constexpr int kMaxErrors = 200;

    /// Parses TOML and returns its top-level table. It fails on a syntax error or a later format.
    static std::optional<Setting> parse(const QByteArray &bytes, const Source &source,
                                        QString *error = nullptr);
    /// Returns true if no error has been recorded anywhere in this file. Otherwise `error` gets one
    /// line for each of the first kMaxErrors, in the order of the file.
    [[nodiscard]] bool check(QString *error = nullptr) const;

    explicit operator bool() const { return m_node->kind != Kind::Absent; }
    bool isTable() const { return m_node->kind == Kind::Table; }
    bool isNumber() const { return m_node->kind == Kind::Number; }
    bool isText() const { return m_node->kind == Kind::Text; }
    const QString &key() const { return m_node->key; }

    Setting operator[](const QString &key) const;
    /// Returns the values of a table, in the order of the file.
    std::vector<Setting> entries() const;
    /// Returns the values of a list. A single value counts as a list of one.
    std::vector<Setting> list() const;
    /// Records an error for every key of this table that is not in `keys` and has not been looked
    /// up with operator[]. Call it after reading a table, to catch misspelt keys.
    void allowKeys(const QStringList &keys = {}) const;
    /// Records an error if this value is missing. The message suggests `example` as a value.
    Setting required(const QString &example) const;

    /// Returns the text as one line with single spaces. Blank text is an error.
    QString text(const QString &fallback = {}) const;
    /// Returns text that may have several lines, or be empty.
    QString paragraph() const;
    /// Returns the text without tidying it, as a device's name needs. Only no-break spaces become
    /// ordinary ones.
    QString verbatim(const QString &fallback = {}) const;
    /// Returns the value as a string, whether the file has text, a number or a time.
    QString spelling() const { return m_node->value.trimmed(); }
    bool flag(bool fallback) const;
    int integer(int minimum, int maximum, int fallback) const;
    double number(double minimum, double maximum, double fallback) const;

    /// Returns the index of the value in `words`, ignoring case and punctuation. It returns
    /// std::nullopt if the value is missing, or is none of the words, which is an error.
    std::optional<qsizetype> indexIn(const QStringList &words) const;
    /// Returns the choice whose word the file has. The first choice is the default.
    template <typename T>
    T oneOf(std::initializer_list<std::pair<const char *, T>> choices) const
    {
        QStringList words;
        for (const auto &choice : choices)
            words << choice.first;
        return choices.begin()[indexIn(words).value_or(0)].second;
    }

    void fail(const QString &cause) const;

private:
    enum class Kind { Absent, Table, List, Text, Number, Flag, DateTime };
    struct File;
    struct Node {
        std::shared_ptr<File> file;
        Kind kind = Kind::Absent;
        int line = 0;
        QString key = {};
        QString path = {};
        QString value = {};
        std::vector<Setting> children = {};
        QStringList askedKeys = {};
    };
    struct Converter;

    explicit Setting(Node node) : m_node(std::make_shared<Node>(std::move(node))) { }
    Node absentChild(const QString &key) const;
    bool expect(Kind kind, const QString &what) const;

    std::shared_ptr<Node> m_node;
};

} // namespace tactus
