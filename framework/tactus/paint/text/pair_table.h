#pragma once

#include <QHash>

#include <bitset>
#include <span>
#include <vector>

struct hb_face_t;
struct hb_font_t;

namespace tactus::text {

class Typeface;
struct Glyph;
struct Run;

/// Shapes plain text by look-up, with exactly the result that HarfBuzz gives.
///
/// The font's own rules say which characters are plain: in a run made only of them, nothing is
/// substituted and nothing but pair kerning moves a glyph. Each advance then depends on one
/// character and the next, so it can be remembered from earlier runs of the same script.
class PairTable {
public:
    /// False for the scripts and the direction that HarfBuzz has rules of its own for.
    static bool suits(const Run &run);

    PairTable(hb_font_t *font, bool tabularDigits);

    /// Appends the glyphs of `run` if every pair in it has been learnt, and else nothing.
    bool shape(const Run &run, Typeface *typeface, std::vector<Glyph> &glyphs) const;
    /// Takes what full shaping made of `run`, if it is plain.
    void learn(const Run &run, std::span<const Glyph> glyphs);

private:
    struct Entry {
        quint32 glyph;
        float advance;
    };

    std::bitset<0x20C0> m_plain; ///< Up to the end of the currency signs.
    QHash<quint32, Entry> m_pairs;
};

} // namespace tactus::text
