#pragma once

#include <tactus/scene/scene.h>

namespace tactus::test {

/// A flat list of all shapes that a scene draws, from back to front, in scene coordinates. Unlike a
/// screenshot, it can tell what lies beneath a shape. Sync the scene before making one.
class DrawnScene {
public:
    struct Item {
        Node *node;
        const Shape *shape;
        QTransform fromScene;
        QRectF bounds; ///< The shape's bounds before clipping.
        QRectF clip;
        QRectF clipAtAnyScroll; ///< The clip that would remain however the user scrolled.
        qreal opacity;

        QRectF shown() const { return bounds & clip; }
        const Shape::Words *words() const { return std::get_if<Shape::Words>(&shape->content); }
    };

    explicit DrawnScene(const Scene &scene);

    const std::vector<Item> &items() const { return m_items; }
    /// Returns the items that `root` and its descendants draw.
    std::span<const Item> itemsOf(const Node &root) const;

    /// Returns the contrast at `point` between `color`, drawn in place of `item`, and the
    /// background behind the item `beneath`. Returns std::nullopt if the point is clipped or
    /// covered.
    std::optional<qreal> contrastAt(QPointF point, QRgb color, const Item &item,
                                    const Item &beneath) const;
    bool isCoveredAt(QPointF point, const Item &item) const;

private:
    void collect(Node &node, Item state);

    std::vector<Item> m_items;
    std::map<const Node *, std::pair<size_t, size_t>> m_ranges;
};

} // namespace tactus::test
