#pragma once

#include <tactus/scene/scene.h>

namespace tactus::test {

/// The recorded shapes of a synced scene in one list, from back to front, in scene coordinates.
/// Unlike a screenshot, it can tell what lies beneath a shape.
class DrawnScene {
public:
    struct Item {
        Node *node;
        const Shape *shape;
        QTransform fromScene;
        QRectF bounds; ///< Before any clip.
        QRectF clip;
        QRectF lastingClip; ///< What no scrolling gets around.
        qreal opacity;

        QRectF shown() const { return bounds & clip; }
        const Shape::Words *words() const { return std::get_if<Shape::Words>(&shape->content); }
    };

    explicit DrawnScene(const Scene &scene);

    const std::vector<Item> &items() const { return m_items; }
    /// Those of `root` and of the nodes below it.
    std::span<const Item> itemsOf(const Node &root) const;

    /// The contrast at `point` between `color`, drawn in the place of `item`, and what is beneath
    /// `beneath`. Empty where something opaque lies over it.
    std::optional<qreal> contrastAt(QPointF point, QRgb color, const Item &item,
                                    const Item &beneath) const;
    bool isCoveredAt(QPointF point, const Item &item) const;

private:
    void collect(Node &node, Item state);

    std::vector<Item> m_items;
    std::map<const Node *, std::pair<size_t, size_t>> m_ranges;
};

} // namespace tactus::test
