#pragma once

#include <QString>

namespace tactus {

struct FontSpec {
    /// A bundled, added or installed family. Characters that it lacks come from other fonts.
    QString family = QStringLiteral("Inter");
    qreal size = 18; ///< Of the em, in scene pixels.
    int weight = 400;
    bool tabularDigits = false; ///< Digits of equal width, for amounts in a column.

    bool operator==(const FontSpec &) const = default;
};

/// A typeface at one size. Cheap to copy and to compare.
class Font {
public:
    /// The family in which the name of an icon, such as "shopping_cart", is set as that icon.
    static constexpr QLatin1StringView kIconFamily{"Material Icons"};

    /// The font of a default FontSpec. Loads nothing until it is used.
    Font() = default;
    explicit Font(const FontSpec &spec);

    /// Makes the families in a TrueType or OpenType file available. False if it is no such file.
    static bool addFile(const QString &path);

    const FontSpec &spec() const;
    qreal capHeight() const;

    bool operator==(const Font &) const = default;

private:
    FontSpec m_spec;
};

} // namespace tactus
