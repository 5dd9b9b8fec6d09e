#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/blend.h>
#include <tactus/paint/rotation.h>
#include <tactus/paint/scroll_ring.h>

#include <QImage>
#include <QPainter>

#include <functional>
#include <optional>
#include <span>

namespace tactus {

constexpr Rotation inverse(Rotation rotation)
{
    return Rotation((4 - int(rotation)) % 4);
}

/// Returns the size of an upright image after the rotation. It also converts the other way.
inline QSize turned(QSize size, Rotation rotation)
{
    const bool sideways = rotation == Rotation::Quarter || rotation == Rotation::ThreeQuarters;
    return sideways ? size.transposed() : size;
}

/// Maps `rect` from an upright image of size `whole` to the same image after the rotation.
inline QRect turned(const QRect &rect, QSize whole, Rotation rotation)
{
    const int fromRight = whole.width() - 1 - rect.right();
    const int fromBottom = whole.height() - 1 - rect.bottom();
    switch (rotation) {
    case Rotation::Quarter:
        return {fromBottom, rect.x(), rect.height(), rect.width()};
    case Rotation::Half:
        return {fromRight, fromBottom, rect.width(), rect.height()};
    case Rotation::ThreeQuarters:
        return {rect.y(), fromRight, rect.height(), rect.width()};
    case Rotation::None:
        break;
    }
    return rect;
}

/// Maps a movement from upright to turned coordinates.
TACTUS_EXPORT QPoint turned(QPoint movement, Rotation rotation);
TACTUS_EXPORT QImage turned(const QImage &image, Rotation rotation);

/// Returns the pixels of a 32-bit image.
inline Rows<const QRgb> rowsOf(const QImage &image)
{
    return {reinterpret_cast<const QRgb *>(image.constBits()), image.bytesPerLine() / 4};
}

/// Draws into a frame buffer. Callers use upright device pixels, however the frame buffer is
/// rotated.
///
/// A surface only fills, copies and blends whole pixels, so the result never depends on how an area
/// was split into clip rectangles. Anything antialiased is first rendered into an image, which is
/// called a sprite.
class TACTUS_EXPORT Surface {
public:
    /// `ring` is in the coordinates of `target`, so it is already turned by `rotation`.
    explicit Surface(QImage &target, Rotation rotation = Rotation::None,
                     const ScrollRing &ring = {});

    Rotation rotation() const { return m_rotation; }
    QSize size() const { return m_size; }
    /// Returns the image format in which an opaque sprite can be drawn by plain copying.
    QImage::Format opaqueFormat() const;

    /// Limits drawing to `clips`. The rectangles must not overlap, and the array must stay alive
    /// while the surface draws. A new surface is not clipped. Nothing is ever drawn outside the
    /// surface, even if a clip extends beyond it.
    void setClips(std::span<const QRect> clips) { m_clips = clips; }
    std::span<const QRect> clips() const { return m_clips; }

    /// Blends `color`, which is not premultiplied, over `rect`.
    void fill(const QRect &rect, QRgb color);
    /// Blends a sprite, with its upright top left corner at `position`. The sprite must already be
    /// `turned` by `rotation()`. Its format must be premultiplied ARGB32, RGB32 or
    /// `opaqueFormat()`.
    void blit(QPoint position, const QImage &sprite);
    /// Blends only the part of the sprite that falls within `area`.
    void blit(QPoint position, const QImage &sprite, const QRect &area);
    /// Blends `color` over each pixel of `area`, as strongly as its `coverage` says. The coverage
    /// must be turned like a sprite, and each row must be followed by three readable values.
    void fillCoverage(const QRect &area, Rows<const quint8> coverage, QRgb color);

    /// Calls `change(pixels, part)` for each part of the clips, always in the same order. `part` is
    /// turned like the frame buffer, and `pixels` are its 32-bit pixels, whatever the format.
    void edit(const std::function<void(Rows<QRgb> pixels, const QRect &part)> &change);

    /// Returns the frame buffer's own pixels within `rect`, which are turned. The result is null
    /// unless they are all there, in order and 32 bits each.
    Rows<QRgb> pixelsInPlace(const QRect &rect) const;

    /// Moves the pixels within `rect`, ignoring the clips. The strip that the move uncovers keeps
    /// its old pixels. `rect` must not overlap the scroll ring.
    void scroll(const QRect &rect, QPoint by);

private:
    /// Calls `draw(to, from)` for each part of `area` that is inside the clips. `source` is the
    /// upright rectangle of the image being drawn, and contains `area`. `to` is a rectangle of the
    /// frame buffer, and `from` is the matching corner within the turned image.
    template <typename Draw>
    void forEachPart(const QRect &area, const QRect &source, Draw draw) const;
    QPainter &painter();
    Rows<QRgb> pixelsAt(QPoint corner) const { return m_pixels.from(corner.x(), corner.y()); }

    QImage &m_target;
    ScrollRing m_ring;
    Rows<QRgb> m_pixels{}; // This is null unless the frame buffer's pixels are QRgb values.
    std::optional<QPainter> m_painter;
    Rotation m_rotation;
    QSize m_size;
    QRect m_whole;
    std::span<const QRect> m_clips;
};

} // namespace tactus
