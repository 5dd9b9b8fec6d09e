#pragma once

#include <QStringList>

#include <memory>
#include <optional>

namespace tactus {

struct ThemeData;

/// The contents of a theme file and of those that it extends, checked in full. Immutable, and
/// cheap to copy. docs/themes.md describes the format.
class Theme {
public:
    static Theme light();
    static Theme dark();
    static Theme highContrast();

    /// Reads a file, or the built-in theme "light", "dark" or "high-contrast". On failure, `error`
    /// names the file, the key or line, and the cause.
    static std::optional<Theme> load(const QString &pathOrName, QString *error = nullptr);
    /// Reads several, as a file that extends them all would. This gives an application's own styles
    /// the tokens of whichever theme its user has chosen.
    static std::optional<Theme> combine(const QStringList &pathsOrNames, QString *error = nullptr);

    /// Every file that went into it.
    QStringList files() const;
    /// The names of its styles, such as "button.primary".
    QStringList styleNames() const;

    bool operator==(const Theme &) const = default;

private:
    friend class StyleSheet;
    explicit Theme(std::shared_ptr<const ThemeData> data) : m_data(std::move(data)) { }

    std::shared_ptr<const ThemeData> m_data;
};

} // namespace tactus
