#pragma once

#include <tactus/core/clock.h>
#include <tactus/core/export.h>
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

/// Describes how one part of a widget looks in one state. Lengths are in scene pixels.
struct TACTUS_EXPORT Style {
    BoxStyle box;
    ShadowStyle shadow;
    TextStyle text;
    QImage picture; ///< The picture is stretched over the box.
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

    QBrush brush() const; ///< The fill of the box.
    QPen pen() const; ///< The border of the box, or no pen if it has none.
    QPen textPen() const;
    QFont font() const;
};

/// Interpolates the colours, the border width and the radius. All other values are taken from `to`.
TACTUS_EXPORT Style mix(const Style &from, Style to, qreal amount);

} // namespace tactus
