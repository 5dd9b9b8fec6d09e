#pragma once

#include <tactus/paint/surface.h>
#include <tactus/paint/text/typeface.h>

namespace tactus::text {

/// Glyphs start at this many positions within a pixel, horizontally.
inline constexpr int kSubpixels = 4;
/// A large glyph is cut into square tiles, so that only what shows is ever rendered.
inline constexpr int kTileSize = 256;

/// Each row of a mask is padded with zeros to this width, so that `addCoverage` can take it whole.
constexpr int paddedToBlocks(int width)
{
    return (width + kCoverageBlock - 1) / kCoverageBlock * kCoverageBlock;
}

struct SpriteKey {
    Typeface *typeface = nullptr;
    float pixelSize = 0;
    quint32 glyph = 0;
    quint16 column = 0; ///< With `row`, the tile.
    quint16 row = 0;
    quint8 subpixel = 0;
    Rotation rotation = Rotation::None;
    quint8 alpha = 255; ///< Fades a picture. A mask is faded as it is coloured.

    bool operator==(const SpriteKey &) const = default;
};

/// One tile of a glyph, already turned: a mask of coverage, or the picture of a colour emoji.
struct Sprite {
    QRect glyphArea; ///< Of all tiles; upright, from the glyph's origin.
    QRect area; ///< Of this tile, likewise.
    int stride = 0;
    std::vector<quint8> mask;
    QImage picture;
};

/// Valid until the next call.
const Sprite &glyphSprite(const SpriteKey &key);

/// What the sprites take up at present. It never exceeds `kMaxSpriteBytes`.
size_t spriteBytes();
inline constexpr size_t kMaxSpriteBytes = 4 << 20;

} // namespace tactus::text
