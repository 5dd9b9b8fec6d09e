#pragma once

#include <tactus/core/clock.h>
#include <tactus/paint/text/text_layout.h>

#include <QImage>
#include <QMarginsF>
#include <QRectF>

#include <memory>
#include <vector>

namespace tactus {

/// The width limit of something that may be as wide as it likes.
inline constexpr qreal kUnbounded = std::numeric_limits<qreal>::infinity();

/// What `padding` leaves of `width`, and never less than nothing.
inline qreal widthInside(const QMarginsF &padding, qreal width)
{
    return std::max<qreal>(0, width - padding.left() - padding.right());
}

/// `size`, about the middle of `area`.
inline QRectF centeredIn(const QRectF &area, QSizeF size)
{
    return {area.center() - QPointF(size.width(), size.height()) / 2, size};
}

/// A rounded rectangle. The border lies inside it, over the fill.
struct BoxStyle {
    QRgb fill = 0;
    QRgb border = 0;
    qreal borderWidth = 0;
    qreal radius = 0; ///< Anything from half the shorter side up gives a pill.

    bool operator==(const BoxStyle &) const = default;
};

struct ShadowStyle {
    QRgb color = 0;
    qreal blur = 0;
    qreal offset = 0; ///< Downwards.
};

struct TextStyle {
    Font font;
    QRgb color = 0xff000000;
    TextAlign align = TextAlign::Start;
    int maxLines = 1; ///< 0 for any number.
    qreal lineHeight = 1.3;

    qreal linePitch() const { return font.spec().size * lineHeight; }
    TextLayout layOut(const QString &text, qreal maxWidth = kUnbounded,
                      Qt::LayoutDirection direction = Qt::LeftToRight) const;
};

/// A change to how a node is drawn that leaves alone where it is laid out and hit.
struct Pose {
    QPointF offset{};
    qreal scale = 1; ///< About the centre.
    qreal opacity = 1;

    bool operator==(const Pose &) const = default;
};

/// Poses to pass through, evenly spaced in time. The last one stays.
struct Animation {
    Duration duration{};
    std::vector<Pose> frames;

    Pose poseAt(qreal progress, const Pose &start) const;
};

/// How one part of a widget looks in one state. Lengths are scene pixels.
struct Style {
    BoxStyle box;
    ShadowStyle shadow;
    TextStyle text;
    QImage picture; ///< Stretched over the box.
    QMarginsF padding;
    QSizeF minSize{0, 0};
    qreal gap = 0;
    qreal iconSize = 0;
    Duration transition{}; ///< How long it takes to arrive at this look.
    std::shared_ptr<const Animation> animation;

    /// `content` with the padding around it, and at least `minSize`.
    QSizeF sizeFor(QSizeF content) const;
    QSizeF sizeFor(const QString &words, qreal maxWidth = kUnbounded) const;
    qreal innerWidth(qreal width) const { return widthInside(padding, width); }
};

/// Cross-fades colours, border width and radius. Everything else is that of `to`.
Style mix(const Style &from, Style to, qreal amount);

} // namespace tactus
