#pragma once

#include <bitset>
#include <cstdint>

struct hb_font_t;

namespace tactus::text {

/// Reaches to the end of the currency signs.
using CharacterSet = std::bitset<0x20C0>;

/// Characters such that, in any left-to-right run made only of them, `font` substitutes nothing
/// and each glyph's position depends only on its neighbour. It is read from the font's own rules,
/// and leaves a character out when in doubt. `script` is an ISO 15924 tag.
CharacterSet plainCharacters(hb_font_t *font, uint32_t script, bool tabularDigits);

} // namespace tactus::text
