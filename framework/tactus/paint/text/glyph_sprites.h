#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/surface.h>
#include <tactus/paint/text/typeface.h>

namespace tactus::text {

/// A glyph can start at this many horizontal positions within a pixel.
inline constexpr int kSubpixels = 4;
/// A large glyph is split into square tiles of this size, so that only its visible part is
/// rendered.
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
    quint16 column = 0; ///< The column and the row choose the tile.
    quint16 row = 0;
    quint8 subpixel = 0;
    Rotation rotation = Rotation::None;
    /// This is the opacity of a colour emoji. A mask gets its opacity later, with its colour.
    quint8 alpha = 255;

    bool operator==(const SpriteKey &) const = default;
};

/// One tile of a glyph, already rotated for the screen. It holds either a coverage mask or the
/// picture of a colour emoji.
struct Sprite {
    QRect glyphArea; ///< This is the upright area of the whole glyph, relative to its origin.
    QRect area; ///< This is the part of `glyphArea` that the tile covers.
    int stride = 0;
    std::vector<quint8> mask;
    QImage picture;
};

/// Returns a cached sprite, and renders it first if need be. The reference is valid until the next
/// call.
const Sprite &glyphSprite(const SpriteKey &key);

/// Returns the memory that the cached sprites use, which never exceeds `kMaxSpriteBytes`.
TACTUS_EXPORT size_t spriteBytes();
inline constexpr size_t kMaxSpriteBytes = 4 << 20;

} // namespace tactus::text
