#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/text/glyph_renderer.h>
#include <tactus/paint/text/pair_table.h>

#include <bitset>
#include <map>

struct hb_language_impl_t;

namespace tactus::text {

class Typeface;

/// One positioned glyph. Lengths are in ems, and y points down.
struct Glyph {
    Typeface *typeface = nullptr;
    quint32 id = 0;
    int cluster = 0; ///< This is the index of the first character that the glyph stands for.
    float advance = 0;
    float offsetX = 0;
    float offsetY = 0;
    bool rightToLeft = false;

    bool operator==(const Glyph &) const = default;
};

/// A range of characters with one script and direction. The rest of the line is kept as context,
/// because it can affect how the letters at the ends join.
struct Run {
    QStringView line;
    int from = 0;
    int to = 0;
    QChar::Script script = QChar::Script_Latin;
    bool rightToLeft = false;
    bool tabularDigits = false;
    const hb_language_impl_t *language = nullptr;

    QStringView text() const { return line.sliced(from, to - from); }
};

/// The bounding box of what a glyph draws, in ems from its origin.
struct GlyphBounds {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    bool isEmpty() const { return left >= right; }
};

/// Quick shaping uses the pair table where it can, and Full shaping always calls HarfBuzz. Both
/// give the same glyphs, and the tests check that.
enum class Shaping : quint8 { Quick, Full };

/// One weight of one font family, at no particular size.
class TACTUS_EXPORT Typeface {
public:
    /// `weight` chooses the instance of a variable font. `slant` is how far the glyphs are pushed
    /// to the right for each unit of height.
    Typeface(hb_face_t *face, int weight, float slant = 0);
    ~Typeface();
    Q_DISABLE_COPY_MOVE(Typeface)

    qreal capHeight() const { return m_capHeight; }
    /// Returns true for a font of colour emoji.
    bool hasPictures() const { return m_hasPictures; }
    bool covers(char32_t character);
    /// Returns a stand-in for the italic of a family that has none. Pictures stay upright.
    Typeface &slanted();
    /// Appends the glyphs of `run`, from left to right.
    void shape(Run run, Shaping shaping, std::vector<Glyph> &glyphs);

    GlyphBounds bounds(quint32 glyph);
    /// The renderer is made on first use, because a typeface that is only measured needs none.
    GlyphRenderer &renderer();

private:
    bool hasRulesFor(const hb_language_impl_t *language);
    PairTable &pairTableFor(const Run &run);
    void shapeFully(const Run &run, std::vector<Glyph> &glyphs);

    hb_font_t *m_font;
    int m_weight;
    float m_slant;
    float m_emsPerUnit;
    bool m_hasPictures;
    qreal m_capHeight = 0;
    // These two cache the results of `covers` for the most common alphabets.
    std::bitset<0x800> m_isChecked;
    std::bitset<0x800> m_isCovered;
    QHash<quint32, GlyphBounds> m_bounds;
    QHash<const hb_language_impl_t *, bool> m_hasRulesFor;
    std::map<std::tuple<QChar::Script, bool, const hb_language_impl_t *>, PairTable> m_pairTables;
    std::unique_ptr<Typeface> m_slanted;
    std::optional<GlyphRenderer> m_renderer;
};

} // namespace tactus::text
