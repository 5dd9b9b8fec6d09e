#pragma once

#include <tactus/paint/shape.h>

namespace tactus {

/// How a picture meets a rectangle of another shape.
enum class Fit : quint8 {
    Contain, ///< All of it shows, centred.
    Cover, ///< It fills the rectangle, and what is left over is cut off.
    Stretch,
};

/// What a node paints with, in its own coordinates.
///
/// The calls are recorded, compared with the node's previous ones, and replayed on a QPainter for
/// only those pixels that differ. A widget therefore always paints itself whole, and never works
/// out damage.
class Painter {
public:
    explicit Painter(Drawing &drawing, Qt::LayoutDirection direction = Qt::LeftToRight);

    /// Cuts what follows to `rect`, or lifts the cut.
    void setClip(std::optional<QRectF> rect) { m_clip = rect; }

    /// The style's shadow, box and picture.
    void box(const QRectF &rect, const Style &style);
    void box(const QRectF &rect, const BoxStyle &style);
    void fill(const QRectF &rect, QRgb color) { box(rect, BoxStyle{.fill = color}); }

    /// Within the style's padding, and otherwise like the next.
    void text(const QRectF &rect, const QString &words, const Style &style);
    /// Centred from top to bottom; wrapped and elided to fit.
    void text(const QRectF &rect, const QString &words, const TextStyle &style);
    void text(QPointF topLeft, const TextLayout &layout, QRgb color);

    /// A Material icon by name, such as "shopping_cart", as large as fits.
    void icon(const QRectF &rect, const QString &name, QRgb color);

    void picture(const QRectF &rect, const QImage &image, Fit fit = Fit::Contain, qreal radius = 0);

    /// Anything else, with an antialiased QPainter that is cut to `bounds`. `paint` runs later,
    /// perhaps more than once, so it has to capture by value.
    void custom(const QRectF &bounds, std::function<void(QPainter &)> paint);

private:
    template <typename Content>
    void record(const QRectF &rect, Content content);

    Drawing &m_drawing;
    Qt::LayoutDirection m_direction;
    std::optional<QRectF> m_clip;
};

} // namespace tactus
