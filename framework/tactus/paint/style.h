#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>
#include <tactus/paint/gradient.h>
#include <tactus/paint/text/text_layout.h>

#include <QImage>
#include <QMarginsF>
#include <QRectF>

#include <memory>
#include <vector>

class QBrush;
class QPen;

namespace tactus {

/// Pass this as a maximum width to allow any width.
inline constexpr qreal kUnbounded = std::numeric_limits<qreal>::infinity();

/// Returns the part of `width` that is left inside `padding`. It is never negative.
inline qreal widthInside(const QMarginsF &padding, qreal width)
{
    return std::max<qreal>(0, width - padding.left() - padding.right());
}

/// Returns a rectangle of `size` that has the same centre as `area`.
inline QRectF centeredIn(const QRectF &area, QSizeF size)
{
    return {area.center() - QPointF(size.width(), size.height()) / 2, size};
}

/// The look of a rounded rectangle. The border lies inside the rectangle, and is painted over the
/// fill.
struct BoxStyle {
    QRgb fill = 0;
    QRgb border = 0;
    qreal borderWidth = 0;
    qreal radius = 0; ///< A radius of half the shorter side, or more, gives a pill shape.

    bool operator==(const BoxStyle &) const = default;
};

struct ShadowStyle {
    QRgb color = 0;
    qreal blur = 0;
    qreal offset = 0; ///< A positive offset moves the shadow down.
};

struct TextStyle {
    Font font;
    QRgb color = 0xff000000;
    TextAlign align = TextAlign::Start;
    int maxLines = 1; ///< Set this to 0 to allow any number of lines.
    qreal lineHeight = 1.3;

    /// Returns the distance from one baseline to the next.
    qreal linePitch() const { return font.spec().size * lineHeight; }
    TextLayout layOut(const QString &text, qreal maxWidth = kUnbounded,
                      Qt::LayoutDirection direction = Qt::LeftToRight) const;
};

/// Moves, scales or fades a node as it is drawn. A pose affects neither layout nor hit testing.
struct Pose {
    QPointF offset{};
    qreal scale = 1; ///< The node is scaled about its centre.
    qreal opacity = 1;

    bool operator==(const Pose &) const = default;
};

/// An animation passes through a list of poses, which are evenly spaced in time. The node keeps the
/// last pose afterwards.
struct TACTUS_EXPORT Animation {
    Duration duration{};
    std::vector<Pose> frames;

    /// Returns the pose at `progress`, from 0 to 1, of an animation that began at `start`.
    Pose poseAt(qreal progress, const Pose &start) const;
};

/// Cuts a picture into nine pieces. The corners keep their size, the edges stretch one way, and the
/// middle stretches both ways. In a box that is too small for them, the corners shrink.
struct PictureSlices {
    QMargins margins; ///< In pixels of the picture. If all are 0, the picture stretches as a whole.
    qreal scale = 1; ///< The number of the picture's pixels in one scene pixel.
};

/// Describes how one part of a widget looks in one state. Lengths are in scene pixels.
struct TACTUS_EXPORT Style {
    BoxStyle box;
    /// If set, this is painted in place of `box.fill`, which then holds its average colour.
    std::shared_ptr<const Gradient> gradient;
    ShadowStyle shadow;
    TextStyle text;
    QImage picture; ///< The picture is stretched over the box.
    PictureSlices slices;
    QMarginsF padding;
    QSizeF minSize{0, 0};
    qreal gap = 0;
    qreal iconSize = 0;
    Duration transition{}; ///< A change to this style from another one takes this long.
    std::shared_ptr<const Animation> animation;

    /// Returns the size of `content` plus the padding, rounded up and no smaller than `minSize`.
    QSizeF sizeFor(QSizeF content) const;
    QSizeF sizeFor(const QString &words, qreal maxWidth = kUnbounded) const;
    qreal innerWidth(qreal width) const { return widthInside(padding, width); }

    // These give the style to a QPainter.

    /// The fill of the box. A gradient is stretched over each shape that is drawn with it.
    QBrush brush() const;
    /// The fill as a box at `area` has it, so that several shapes can share one gradient.
    QBrush brush(const QRectF &area, Qt::LayoutDirection direction = Qt::LeftToRight) const;
    QPen pen() const; ///< The border of the box, or no pen if it has none.
    QPen textPen() const;
    QFont font() const;
};

/// Interpolates the colours, gradients, border width and radius. The rest is taken from `to`.
TACTUS_EXPORT Style mix(const Style &from, Style to, qreal amount);

} // namespace tactus
