#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/style.h>
#include <tactus/theme/part.h>
#include <tactus/theme/theme.h>

namespace tactus {

struct StyleRule;

/// Holds everything outside a scene that affects its look: the theme, the display's density, the
/// user's accessibility choices and the layout direction.
struct TACTUS_EXPORT Environment {
    Theme theme = Theme::light();
    qreal pixelsPerMm = 96 / 25.4; ///< The number of scene pixels in a millimetre.
    qreal textScale = 1; ///< Multiplies font and icon sizes.
    bool reducedMotion = false; ///< Makes every transition and animation instant.
    Qt::LayoutDirection direction = Qt::LeftToRight;

    bool operator==(const Environment &) const = default;
};

/// Resolves a theme's styles to scene pixels for one Environment. Each style is computed the first
/// time that it is asked for, and then cached.
class TACTUS_EXPORT StyleSheet {
public:
    /// The sheet's fonts are for the language of `currentLocale()`, unless a style names its own.
    explicit StyleSheet(Environment environment = {});
    ~StyleSheet();
    Q_DISABLE_COPY_MOVE(StyleSheet)

    const Environment &environment() const { return m_environment; }
    /// A BCP 47 tag.
    const QString &language() const { return m_language; }

    /// Returns the style for a part, variant and state. The reference stays valid for as long as
    /// the sheet lives. A variant that the theme does not define is logged and ignored.
    const Style &style(Part part, const QString &variant = {}, StyleState state = {}) const;

    qreal pixels(Length length) const { return length.toPixels(m_environment.pixelsPerMm); }
    qreal pixels(const Spacing &spacing) const;

    // These read a token of the theme, such as "accent", and are quick enough for `paint()`. A
    // token that is missing or of another type is logged once, and gives magenta or zero.

    QRgb color(const QString &token) const;
    qreal length(const QString &token) const; ///< The result is in scene pixels.
    qreal number(const QString &token) const;
    Duration duration(const QString &token) const;

private:
    struct Cache;
    using Rules = std::vector<const StyleRule *>;

    Style resolve(const QString &part, const QString &variant, StyleState state) const;
    void collectRules(const QString &name, const QString &variant, Rules &rules) const;

    Environment m_environment;
    QString m_language;
    std::unique_ptr<Cache> m_cache;
};

} // namespace tactus
