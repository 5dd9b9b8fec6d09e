// The text that instruments share. This header is not part of the public API.
#pragma once

#include <tactus/scene/node.h>

namespace tactus {

/// Returns `style` with its font scaled for an instrument that is `zoom` times its natural size.
/// The text does not shrink below the style's `minHeight`.
TextStyle zoomedText(const Node &node, const Style &style, qreal zoom);

/// Returns the height that the caption of a round instrument takes beneath it.
qreal captionHeight(const Node &node, const QString &caption, qreal zoom = 1);

/// Returns the size that a round instrument and its caption would like.
QSizeF measureRound(const Node &node, const QString &caption, qreal naturalSide, qreal maxWidth);

/// Returns the slack of an instrument, which still shows everything at half its preferred height.
inline qreal instrumentSlack(const Node &node, qreal maxWidth)
{
    return std::floor(node.preferredSize(maxWidth).height() / 2);
}

/// Where a round instrument and its caption lie in a node.
struct RoundLayout {
    /// `naturalSide` is the size for which the theme gives the instrument's lengths.
    RoundLayout(const Node &node, const QString &caption, qreal naturalSide);

    /// Returns the point at a distance from the centre. Angles run anticlockwise from 3 o'clock.
    QPointF pointAt(qreal degrees, qreal distance) const;
    QRectF circle(qreal radius) const { return centeredIn(square, {2 * radius, 2 * radius}); }
    qreal radius() const { return square.width() / 2; }
    void paintCaption(const Node &node, Painter &painter, const QString &caption) const;

    QRectF square;
    qreal zoom; ///< Pass this to `zoomedText`.
    qreal scale; ///< This multiplies the theme's lengths.
};

/// An instrument's reading in one line: the icon of its status, the number and the unit.
struct Readout {
    QString number;
    QString unit;
    QString status{};

    /// Returns the largest font size, up to `wanted`, at which the line fits in `room`.
    qreal sizeWithin(const Node &node, QSizeF room, qreal wanted) const;
    /// Paints the line at `fontSize`, or smaller if it would not fit. A number is never cut short.
    void paint(const Node &node, Painter &painter, const QRectF &box, qreal fontSize,
               TextAlign align = TextAlign::Center) const;
    /// Returns the same in words, for assistive technology.
    QString description() const;
};

} // namespace tactus
