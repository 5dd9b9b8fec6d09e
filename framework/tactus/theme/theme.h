#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>
#include <tactus/core/length.h>

#include <QRgb>
#include <QStringList>

#include <memory>
#include <optional>

namespace tactus {

struct ThemeData;

/// A validated theme, read from a file and from the files that it extends. It is immutable and
/// cheap to copy. docs/themes.md describes the format.
class TACTUS_EXPORT Theme {
public:
    static Theme light();
    static Theme dark();
    static Theme highContrast();
    /// The light theme with smaller text, gaps and targets, for panels of 4.3 to 7 inches.
    static Theme compact();

    /// Loads a theme file, or a built-in theme: "light", "dark", "high-contrast", "compact",
    /// "compact-dark" or "compact-high-contrast". On failure, `error` names the file, the key or
    /// line, and the cause.
    static std::optional<Theme> load(const QString &pathOrName, QString *error = nullptr);
    /// Loads several themes as one, as if a file extended them all in this order. Use it to give
    /// your application's own styles the tokens of whichever theme the user has chosen.
    static std::optional<Theme> combine(const QStringList &pathsOrNames, QString *error = nullptr);

    /// Returns the paths of the theme files and pictures that the theme was read from.
    QStringList files() const;
    /// Returns the names of the theme's styles, such as "button.primary", in alphabetical order.
    QStringList styleNames() const;

    // These read a token, such as "accent". They fail if the theme has no such token, or if its
    // value is of another type. A node reads tokens more easily through its `styleSheet()`.

    std::optional<QRgb> color(const QString &token, QString *error = nullptr) const;
    std::optional<Length> length(const QString &token, QString *error = nullptr) const;
    std::optional<qreal> number(const QString &token, QString *error = nullptr) const;
    std::optional<Duration> duration(const QString &token, QString *error = nullptr) const;

    bool operator==(const Theme &) const = default;

private:
    friend class StyleSheet;
    explicit Theme(std::shared_ptr<const ThemeData> data) : m_data(std::move(data)) { }

    std::shared_ptr<const ThemeData> m_data;
};

} // namespace tactus
