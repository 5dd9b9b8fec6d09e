#pragma once

#include <tactus/core/export.h>

#include <QString>

class QFont;

namespace tactus {

struct TACTUS_EXPORT FontSpec {
    /// This names a bundled, added or installed family. Characters that the family lacks are taken
    /// from other fonts.
    QString family = QStringLiteral("Inter");
    qreal size = 18; ///< This is the size of the em, in scene pixels.
    int weight = 400;
    /// This makes all digits equally wide, so that amounts line up in a column.
    bool tabularDigits = false;
    /// A family that has no italic is slanted instead.
    bool italic = false;
    /// The language of the text, as a BCP 47 tag such as "ja" or "zh-TW". It chooses among a font's
    /// forms of a letter, and among the installed fonts for Chinese, Japanese and Korean.
    QString language{};

    bool operator==(const FontSpec &) const = default;
};

/// A typeface at one size. It is cheap to copy and to compare.
class TACTUS_EXPORT Font {
public:
    /// In this family, the name of an icon, such as "shopping_cart", is drawn as that icon.
    static constexpr QLatin1StringView kIconFamily{"Material Icons"};

    /// Makes the font of a default FontSpec. No font file is loaded until the font is used.
    Font() = default;
    explicit Font(const FontSpec &spec);

    /// Makes the families in a TrueType or OpenType file available. Returns false if the file
    /// cannot be read or is not such a font.
    static bool addFile(const QString &path);

    const FontSpec &spec() const;
    qreal capHeight() const;
    /// Returns whether some font has each character of `text`. If not, `error` names the first one
    /// that is missing, and the Debian package that has it.
    bool canShow(QStringView text, QString *error = nullptr) const;
    /// Returns the same font for a QPainter, with its size rounded to whole pixels. The first call
    /// for a bundled or added family hands its files to Qt.
    QFont toQFont() const;

    bool operator==(const Font &) const = default;

private:
    FontSpec m_spec;
};

} // namespace tactus
