#pragma once

#include <QImage>

#include <memory>

struct FT_FaceRec_; // NOLINT(bugprone-reserved-identifier): FreeType chose this name.
struct hb_face_t;

namespace tactus::text {

/// Turns the glyphs of one font into pixels with FreeType. Glyphs are never hinted, so they have
/// the same shape at every size.
class GlyphRenderer {
public:
    /// FreeType reads the bytes of `face` in place, so `face` must outlive the renderer. `weight`
    /// chooses the instance of a variable font, and `slant` is as for a Typeface.
    GlyphRenderer(hb_face_t *face, int weight, float slant = 0);

    /// Returns false if FreeType cannot read the font. Every glyph is then blank.
    bool isValid() const { return m_face != nullptr; }

    /// Returns an Alpha8 image of how much the glyph covers each pixel of `area`. The glyph's
    /// origin is at (`originX`, 0), y points down, and `pixelSize` is the size of the em.
    QImage coverage(quint32 glyph, qreal pixelSize, qreal originX, const QRect &area);

    /// Returns the largest picture that the font has for a colour emoji, or a null image if the
    /// glyph has none.
    QImage picture(quint32 glyph);

private:
    std::unique_ptr<FT_FaceRec_, int (*)(FT_FaceRec_ *)> m_face;
    qreal m_slant;
};

} // namespace tactus::text
