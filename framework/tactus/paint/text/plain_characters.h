#pragma once

#include <tactus/core/export.h>

#include <QChar>

#include <bitset>
#include <memory>
#include <optional>
#include <span>

struct hb_font_t;
struct hb_language_impl_t;

namespace tactus::text {

struct Glyph;

/// Knows which characters of a font are plain. In a left-to-right run of plain characters, each
/// glyph's position depends only on its neighbour, and no glyph is replaced unless
/// `triggersSubstitution` says so. The set is worked out from the font's own rules, and leaves out
/// any character for which those are too complex to tell.
class TACTUS_EXPORT PlainCharacters {
public:
    /// `script` is an ISO 15924 tag. `font` must outlive this object.
    PlainCharacters(hb_font_t *font, uint32_t script, bool tabularDigits,
                    const hb_language_impl_t *language = nullptr);

    /// Returns a plain character's ordinary glyph, and nothing for any other character.
    std::optional<quint32> glyphOf(QChar character) const;
    /// Returns true if the font would replace any of these ordinary glyphs because of its
    /// neighbours. For example, Inter turns the x in "2 x 3" into a multiplication sign.
    bool triggersSubstitution(std::span<const Glyph> glyphs) const;

    struct Rules;

private:
    hb_font_t *m_font;
    std::bitset<0x20C0> m_characters; ///< This covers Unicode up to the end of the currency signs.
    std::shared_ptr<const Rules> m_rules;
};

} // namespace tactus::text
