#include <tactus/paint/text/glyph_renderer.h>

#include <QtEndian>

#include <ft2build.h>
#include <hb.h>

#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace tactus::text {

namespace {

/// The library is never closed, because typefaces live as long as the process.
FT_Library freeType()
{
    static FT_Library library = nullptr;
    if (!library && FT_Init_FreeType(&library) != 0)
        qBadAlloc();
    return library;
}

FT_Face openFace(hb_face_t *source)
{
    hb_blob_t *file = hb_face_reference_blob(source);
    unsigned size = 0;
    const auto *bytes = reinterpret_cast<const FT_Byte *>(hb_blob_get_data(file, &size));
    hb_blob_destroy(file); // `source` still holds the bytes.
    FT_Face face = nullptr;
    const FT_Error error =
        FT_New_Memory_Face(freeType(), bytes, size, hb_face_get_index(source), &face);
    return error == 0 ? face : nullptr;
}

/// Sets the weight axis of a variable font, and leaves its other axes at their defaults.
void setVariableWeight(FT_Face face, int weight)
{
    FT_MM_Var *variations = nullptr;
    if (!FT_HAS_MULTIPLE_MASTERS(face) || FT_Get_MM_Var(face, &variations) != 0)
        return;
    std::vector<FT_Fixed> coordinates;
    for (const FT_Var_Axis &axis : std::span(variations->axis, variations->num_axis)) {
        const FT_Fixed wanted =
            axis.tag == FT_MAKE_TAG('w', 'g', 'h', 't') ? weight << 16 : axis.def;
        coordinates.push_back(std::max(axis.minimum, std::min(wanted, axis.maximum)));
    }
    FT_Set_Var_Design_Coordinates(face, variations->num_axis, coordinates.data());
    FT_Done_MM_Var(freeType(), variations);
}

void selectLargestPictures(FT_Face face)
{
    const std::span sizes(face->available_sizes, face->num_fixed_sizes);
    const auto largest = std::ranges::max_element(sizes, {}, &FT_Bitmap_Size::y_ppem);
    if (largest != sizes.end())
        FT_Select_Size(face, FT_Int(largest - sizes.begin()));
}

} // namespace

GlyphRenderer::GlyphRenderer(hb_face_t *face, int weight, float slant)
    : m_face(openFace(face), FT_Done_Face), m_slant(slant)
{
    if (!m_face)
        return;
    setVariableWeight(m_face.get(), weight);
    selectLargestPictures(m_face.get());
}

QImage GlyphRenderer::coverage(quint32 glyph, qreal pixelSize, qreal originX, const QRect &area)
{
    QImage image(area.size(), QImage::Format_Alpha8);
    image.fill(0);
    if (!m_face || m_face->units_per_EM == 0
        || FT_Load_Glyph(m_face.get(), glyph, FT_LOAD_NO_SCALE) != 0
        || m_face->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return image;

    // The outline is scaled here because FreeType's own sizes end at 65,535 pixels. FreeType counts
    // in 64ths of a pixel, upwards from the bottom left corner of the image. Each point is rounded
    // before it is moved there, so the tiles of a large glyph agree along their edges.
    FT_Outline &outline = m_face->glyph->outline;
    const qreal scale = pixelSize * 64 / m_face->units_per_EM;
    for (FT_Vector &point : std::span(outline.points, outline.n_points)) {
        point.x = std::lround((point.x + point.y * m_slant) * scale + originX * 64)
            - FT_Pos(area.left()) * 64;
        point.y = std::lround(point.y * scale) + FT_Pos(area.bottom() + 1) * 64;
    }

    FT_Bitmap bitmap{};
    bitmap.width = image.width();
    bitmap.rows = image.height();
    bitmap.pitch = int(image.bytesPerLine());
    bitmap.buffer = image.bits();
    bitmap.num_grays = 256;
    bitmap.pixel_mode = FT_PIXEL_MODE_GRAY;
    FT_Outline_Get_Bitmap(freeType(), &outline, &bitmap);
    return image;
}

QImage GlyphRenderer::picture(quint32 glyph)
{
    if (!m_face || FT_Load_Glyph(m_face.get(), glyph, FT_LOAD_COLOR) != 0)
        return {};
    const FT_Bitmap &bitmap = m_face->glyph->bitmap;
    if (m_face->glyph->format != FT_GLYPH_FORMAT_BITMAP || bitmap.pixel_mode != FT_PIXEL_MODE_BGRA)
        return {};
    QImage image(int(bitmap.width), int(bitmap.rows), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        qFromLittleEndian<QRgb>(bitmap.buffer + qsizetype(y) * bitmap.pitch, image.width(),
                                image.scanLine(y));
    }
    return image;
}

} // namespace tactus::text
