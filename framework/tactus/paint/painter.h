#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/shape.h>

namespace tactus {

/// Says how a picture is scaled into a rectangle of a different aspect ratio.
enum class Fit : quint8 {
    Contain, ///< The whole picture is visible, and is centred in the rectangle.
    Cover, ///< The picture fills the rectangle, and its overhanging edges are cropped.
    Stretch,
};

/// A node paints itself with a Painter, in the node's own coordinates.
///
/// A Painter records the calls instead of drawing at once. Tactus compares them with the node's
/// previous calls, and draws only the pixels that differ. A widget therefore always paints all of
/// itself, and never has to work out which area changed.
class TACTUS_EXPORT Painter {
public:
    explicit Painter(Drawing &drawing, Qt::LayoutDirection direction = Qt::LeftToRight);

    /// Clips the calls that follow to `rect`. Pass std::nullopt to stop clipping.
    void setClip(std::optional<QRectF> rect) { m_clip = rect; }

    /// Paints the shadow, the box and the picture of `style`, in that order.
    void box(const QRectF &rect, const Style &style);
    void box(const QRectF &rect, const BoxStyle &style);
    void fill(const QRectF &rect, QRgb color) { box(rect, BoxStyle{.fill = color}); }

    /// Paints text in the text style of `style`, within what its padding leaves of `rect`.
    void text(const QRectF &rect, const QString &words, const Style &style);
    /// Paints text that is centred vertically in `rect`, and wrapped and elided to fit it.
    void text(const QRectF &rect, const QString &words, const TextStyle &style);
    void text(QPointF topLeft, const TextLayout &layout, QRgb color);

    /// Paints the Material icon with the given name, such as "shopping_cart", as large as fits in
    /// `rect`.
    void icon(const QRectF &rect, const QString &name, QRgb color);

    void picture(const QRectF &rect, const QImage &image, Fit fit = Fit::Contain, qreal radius = 0);

    /// Paints anything else with an antialiased QPainter that is clipped to `bounds`. `paint` is
    /// called later, and perhaps more than once, so it must capture by value.
    void custom(const QRectF &bounds, std::function<void(QPainter &)> paint);

private:
    template <typename Content>
    void record(const QRectF &rect, Content content);

    Drawing &m_drawing;
    Qt::LayoutDirection m_direction;
    std::optional<QRectF> m_clip;
};

} // namespace tactus
