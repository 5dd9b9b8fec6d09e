#pragma once

#include <tactus/paint/shape.h>
#include <tactus/paint/surface.h>
#include <tactus/scene/view.h>

namespace tactus {

class Node;

/// Replays recorded shapes within a list of rectangles.
///
/// 1. Walks the tree front to back. Each shape is given the rectangles that it meets, and a large
///    opaque one then cuts itself out of the list, so that nothing is painted beneath it.
/// 2. Draws the shapes back to front, each clipped to its own rectangles. A large area with several
///    layers is drawn in bands, each of which stays in the processor's cache until it is finished.
class Renderer {
public:
    /// Called for each band as soon as it is finished. Together the bands cover the surface.
    using BandDone = std::function<void(const QRect &band)>;

    void render(const Node &root, const View &view, std::span<const QRect> area, Surface &surface,
                const BandDone &onBandDone = {});

private:
    struct Step {
        const Shape *shape; ///< Null if this step draws `layer`.
        const QImage *layer;
        Placement placement;
        qreal opacity;
        size_t firstClip;
        size_t clipCount;
        QRect reach{}; ///< The pixels that this step can touch.
    };

    // `m_open` lists the rectangles that still need painting. In these functions, only those from
    // `first` on can meet what is being planned.
    void planNode(const Node &node, const View &outer, size_t first);
    void planContent(const Node &node, const View &local, size_t first);
    void planShapes(std::span<const Shape> shapes, const View &local, size_t first);
    bool planStep(Step step, const QRect &pixels, size_t first);
    void cutOut(const QRect &opaque, size_t first);
    /// How many rows of the frame buffer to draw at a time.
    int bandHeight(std::span<const QRect> area, QSize buffer) const;
    void drawSteps(Surface &surface, const QRect &band);

    void planLayer(const Node &node, const View &outer, size_t first);
    static QImage renderLayer(const Node &node, const QTransform &toSprite, QSize size);

    std::vector<QRect> m_open;
    std::vector<QRect> m_clips;
    std::vector<QRect> m_clipsInBand;
    std::vector<Step> m_steps;
    Rotation m_rotation = Rotation::None;
    QRect m_whole;
};

} // namespace tactus
