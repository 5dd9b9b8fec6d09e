#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/pixels.h>
#include <tactus/paint/style.h>

#include <functional>
#include <memory>
#include <optional>
#include <variant>

class QPainter;

namespace tactus {

class PaintedSprite;
class Surface;

/// One recorded call of a Painter. Two shapes that compare equal draw the same pixels.
struct TACTUS_EXPORT Shape {
    struct Shadow {
        QRgb color;
        qreal blur;
        qreal radius;

        bool operator==(const Shadow &) const = default;
    };

    struct Words {
        TextLayout layout;
        QPointF origin;
        QRgb color;

        bool operator==(const Words &) const = default;
    };

    struct Picture {
        QImage image;
        QRect source;
        qreal radius;

        bool operator==(const Picture &other) const;
    };

    struct Custom {
        std::shared_ptr<PaintedSprite> sprite;

        bool operator==(const Custom &) const = default;
    };

    QRectF rect; ///< The shape draws nothing outside this rectangle.
    std::variant<BoxStyle, Shadow, Words, Picture, Custom> content;
    std::optional<QRectF> clip;

    /// Returns the part of `rect` that is inside the clip.
    QRectF bounds() const { return clip ? rect & *clip : rect; }

    /// Returns the pixels that the shape may change. The caller must clip `draw` to them.
    QRect pixels(const Placement &placement) const;
    /// Returns an area in which the shape hides whatever is behind it. It may be empty.
    QRect opaquePixels(const Placement &placement) const;
    /// Returns an area that the shape paints in a single colour. It may be empty.
    QRect plainPixels(const Placement &placement) const;

    /// Returns true if the shape's rendered image may be too large for its cache, in which case
    /// each call of `draw` renders it again.
    bool mayOutgrowCache(const Placement &placement) const;
    void draw(Surface &surface, const Placement &placement) const;

    bool operator==(const Shape &) const = default;
};

/// The shapes that a node paints, from back to front.
using Drawing = std::vector<Shape>;

} // namespace tactus
