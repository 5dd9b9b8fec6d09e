#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/shape.h>

#include <functional>

class QPainter;
class QPainterPath;
class QPolygonF;

namespace tactus {

/// Says how a picture is scaled into a rectangle of a different aspect ratio.
enum class Fit : quint8 {
    Contain, ///< The whole picture is visible, and is centred in the rectangle.
    Cover, ///< The picture fills the rectangle, and its overhanging edges are cropped.
    Stretch,
};

/// The pen for a line or for the edge of a shape. The line is centred on its path.
struct Stroke {
    QRgb color = 0;
    qreal width = 1;
    Qt::PenCapStyle cap = Qt::FlatCap;
    Qt::PenStyle dashes = Qt::SolidLine;
    Qt::PenJoinStyle join = Qt::BevelJoin;

    bool operator==(const Stroke &) const = default;
};

/// Stands for everything that a custom painting depends on. Any value that has `==` converts to a
/// key, such as `std::tuple(angle, color)`. A default key matches none.
class PaintKey {
public:
    PaintKey() = default;
    template <typename Value>
    requires(!std::is_same_v<Value, PaintKey>) PaintKey(Value value)
        : m_value(std::make_shared<Value>(std::move(value))),
          m_equal([](const void *one, const void *other) -> bool {
              return *static_cast<const Value *>(one) == *static_cast<const Value *>(other);
          })
    {
    }

    bool matches(const PaintKey &other) const
    {
        return m_equal && m_equal == other.m_equal && m_equal(m_value.get(), other.m_value.get());
    }

private:
    std::shared_ptr<const void> m_value;
    bool (*m_equal)(const void *, const void *) = nullptr;
};

/// Says whether a custom painting covers every pixel of its bounds with opaque paint.
enum class Opaque : bool { No, Yes };

using PaintFunction = std::function<void(QPainter &)>;

/// A node paints itself with a Painter, in the node's own coordinates.
///
/// A Painter records the calls instead of drawing at once. Tactus compares them with the node's
/// previous calls, and draws only the pixels that differ. A widget therefore always paints all of
/// itself, and never has to work out which area changed.
///
/// A Painter is not a QPainter. Tactus draws boxes, text, pictures and paths with its own code, and
/// uses QPainter only to blend some large areas. Only `custom` gives you a real QPainter,
/// and it draws on a surface of its own. Painted is a whole widget that is drawn in that way.
class TACTUS_EXPORT Painter {
public:
    explicit Painter(Drawing &drawing, Qt::LayoutDirection direction = Qt::LeftToRight);

    /// Clips the calls that follow to `rect`, with corners of `radius`. Pass std::nullopt to stop
    /// clipping.
    void setClip(std::optional<QRectF> rect, qreal radius = 0);

    /// Paints the shadow, the box and the picture of `style`, in that order.
    void box(const QRectF &rect, const Style &style);
    void box(const QRectF &rect, const BoxStyle &style);
    /// Paints the shadow of a box whose corners have `radius`.
    void shadow(const QRectF &rect, const ShadowStyle &style, qreal radius = 0);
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
    /// Stretches the `source` pixels of the image over `rect`.
    void picture(const QRectF &rect, const QImage &image, const QRect &source);
    /// Paints one frame of a video or an animation. Unlike a picture, it is scaled and turned on
    /// its way to the screen, and nothing is cached. `mirrored` swaps its left and right.
    void frame(const QRectF &rect, const QImage &image, Fit fit = Fit::Contain, qreal radius = 0,
               bool mirrored = false);

    // These shapes are antialiased, and are not moved to whole pixels as boxes are. Pass 0 as the
    // `fill` for none.

    void line(QPointF from, QPointF to, const Stroke &stroke);
    /// A point that is not finite leaves a gap in the line.
    void polyline(const QPolygonF &points, const Stroke &stroke);
    void polygon(const QPolygonF &corners, QRgb fill, const Stroke &stroke = {});
    /// Paints part of the ellipse in `rect`. Angles count anticlockwise from three o'clock.
    void arc(const QRectF &rect, qreal startDegrees, qreal spanDegrees, const Stroke &stroke);
    void ellipse(const QRectF &rect, QRgb fill, const Stroke &stroke = {});
    void path(const QPainterPath &path, QRgb fill, const Stroke &stroke = {});

    /// Paints anything else with an antialiased QPainter that is clipped to `bounds`. `paint` is
    /// called later, and perhaps more than once, so it must capture by value.
    void custom(const QRectF &bounds, PaintFunction paint);
    /// The same, but the pixels are kept, and `paint` is not called, for as long as `key` is equal
    /// to that of the previous call.
    void custom(const QRectF &bounds, PaintKey key, PaintFunction paint,
                Opaque opaque = Opaque::No);

private:
    friend class KeptSurface;

    template <typename Content>
    void record(const QRectF &rect, Content content);

    Drawing &m_drawing;
    Qt::LayoutDirection m_direction;
    std::optional<QRectF> m_clip;
    float m_clipRadius = 0;
};

} // namespace tactus
