#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/pixels.h>
#include <tactus/paint/style.h>

#include <memory>
#include <optional>
#include <variant>

namespace tactus {

class Outline;
class Painting;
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
        bool isFrame = false; ///< It is shown only briefly, so nothing is cached for it.
        bool isMirrored = false; ///< Only a frame can be mirrored.

        bool operator==(const Picture &other) const;
    };

    /// A line, arc, ellipse or path in one colour.
    struct Figure {
        std::shared_ptr<Outline> outline;
        QRgb color;

        bool operator==(const Figure &other) const;
    };

    struct Custom {
        std::shared_ptr<Painting> painting;

        bool operator==(const Custom &other) const;
    };

    QRectF rect; ///< The shape draws nothing outside this rectangle.
    std::variant<BoxStyle, Shadow, Words, Picture, Figure, Custom> content;
    std::optional<QRectF> clip;
    float clipRadius = 0;

    /// Returns the part of `rect` that is inside the clip.
    QRectF bounds() const { return clip ? rect & *clip : rect; }

    /// Returns the pixels that the shape may change. The caller must clip `draw` to them.
    QRect pixels(const Placement &placement) const;
    /// Returns an area in which the shape hides whatever is behind it. It may be empty.
    QRect opaquePixels(const Placement &placement) const;
    /// Returns an area that the shape paints in a single colour. It may be empty.
    QRect plainPixels(const Placement &placement) const;

    void draw(Surface &surface, const Placement &placement) const;

    bool operator==(const Shape &) const = default;
};

/// The shapes that a node paints, from back to front.
using Drawing = std::vector<Shape>;

} // namespace tactus
