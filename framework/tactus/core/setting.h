#pragma once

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
class Setting {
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
    /// A table's values, in the order of the file.
    std::vector<Setting> entries() const;
    /// A list's values. A single value counts as a list of one.
    std::vector<Setting> list() const;
    /// Reports every key of this table that is not one of `keys` and has not been asked for.
    void allowKeys(const QStringList &keys = {}) const;
    /// Reports it if it is absent.
    Setting required(const QString &example) const;

    /// One line with single spaces, and not blank.
    QString text(const QString &fallback = {}) const;
    /// Text that may have several lines, or none.
    QString paragraph() const;
    /// Text exactly as it is, as the name of a device has to be.
    QString verbatim(const QString &fallback = {}) const;
    /// Text, or a number or time as the file has it.
    QString spelling() const { return m_node->value.trimmed(); }
    bool flag(bool fallback) const;
    int integer(int minimum, int maximum, int fallback) const;
    double number(double minimum, double maximum, double fallback) const;

    /// Which of `words` the file has, whatever its case and punctuation.
    std::optional<qsizetype> indexIn(const QStringList &words) const;
    /// The value that goes with the word in the file. The first is the default.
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
    enum class Kind { Absent, Table, List, Text, Number, Flag, Moment };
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
