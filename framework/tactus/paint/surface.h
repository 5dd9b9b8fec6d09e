#pragma once

#include <QImage>
#include <QPainter>

#include <span>

namespace tactus {

/// How far the picture is turned, clockwise, on its way to the frame buffer.
enum class Rotation : quint8 { None, Quarter, Half, ThreeQuarters };

constexpr Rotation inverse(Rotation rotation)
{
    return Rotation((4 - int(rotation)) % 4);
}

/// The size of an upright picture once turned; also the reverse.
QSize turned(QSize size, Rotation rotation);
/// Where `rect`, within an upright picture of size `whole`, lies once that picture is turned.
QRect turned(const QRect &rect, QSize whole, Rotation rotation);
QImage turned(const QImage &image, Rotation rotation);

/// A frame buffer, addressed in upright device pixels however it is turned.
///
/// It only fills and copies whole pixels, so the result never depends on how an area was split
/// into clip rectangles. Everything smooth is rendered into a sprite first.
class Surface {
public:
    explicit Surface(QImage &target, Rotation rotation = Rotation::None);

    Rotation rotation() const { return m_rotation; }
    QSize size() const { return m_size; }

    /// Limits drawing to `clips`, which must not overlap, must lie on the surface, and must
    /// outlive the drawing. At first the whole surface is open.
    void setClips(std::span<const QRect> clips) { m_clips = clips; }
    std::span<const QRect> clips() const { return m_clips; }
    void setOpacity(qreal opacity);

    /// Blends `color`, which is not premultiplied, over `rect`.
    void fill(const QRect &rect, QRgb color);
    /// Blends a sprite whose upright top left corner lands on `position`. The sprite is RGB32 or
    /// premultiplied ARGB32, and is already `turned` by `rotation()`.
    void blit(QPoint position, const QImage &sprite);
    /// The same, drawing only what falls within `area`.
    void blit(QPoint position, const QImage &sprite, const QRect &area);

    /// Moves the pixels within `rect`, whatever the clips. Those that nothing lands on stay.
    void scroll(const QRect &rect, QPoint by);

private:
    QImage &m_target;
    QPainter m_painter;
    Rotation m_rotation;
    QSize m_size;
    QRect m_whole;
    std::span<const QRect> m_clips;
};

} // namespace tactus
