#pragma once

#include <tactus/paint/saved_pixels.h>
#include <tactus/paint/shape.h>
#include <tactus/scene/view.h>

namespace tactus {

class Node;

/// Replays recorded shapes within a list of rectangles.
///
/// 1. Walks the tree front to back. Each shape is given the rectangles that it meets, and a large
///    opaque one then cuts itself out of the list, so that nothing is painted beneath it.
/// 2. Draws the shapes back to front, each clipped to its own rectangles. A large area with several
///    layers is drawn in bands, each of which stays in the processor's cache until it is finished.
///
/// A subtree that is faded or has rounded corners is drawn in place like any other. A step before
/// it saves the pixels beneath, and a step after it mixes them back in.
class Renderer {
public:
    /// Called for each band as soon as it is finished. Together the bands cover the surface.
    using BandDone = std::function<void(const QRect &band)>;

    void render(const Node &root, const View &view, std::span<const QRect> area, Surface &surface,
                const BandDone &onBandDone = {});

private:
    struct Step {
        enum Kind : quint8 { DrawShape, DrawLayer, Save, Fade, RoundCorners };

        Kind kind;
        QRect reach; ///< The pixels that this step can touch.
        Placement placement{};
        const Shape *shape = nullptr;
        const Node *node = nullptr; ///< The node that is layered, faded or rounded.
        size_t firstClip = 0;
        size_t clipCount = 0;
    };

    // `m_open` lists the rectangles that still need painting. In these functions, only those from
    // `first` on can meet what is being planned.
    void planNode(const Node &node, const View &outer, size_t first);
    void planFaded(const Node &node, const View &outer, const QRect &pixels, size_t first);
    void planContent(const Node &node, const View &local, size_t first);
    /// Returns the bounds of what is still to be planned within `clip`.
    QRect openBounds(const QRect &clip, size_t first) const;
    void planChildren(const Node &node, const View &inner, size_t first);
    /// Plans something that lets what is beneath it show, between `ends` and their `Save` steps.
    void planMixed(std::span<const Step> ends, size_t first, auto plan);
    void planShapes(std::span<const Shape> shapes, const View &local, size_t first);
    bool planStep(Step step, size_t first);
    void cutOut(const QRect &opaque, size_t first);
    /// How many rows of the frame buffer to draw at a time.
    int bandHeight(std::span<const QRect> area, QSize buffer) const;
    void drawSteps(Surface &surface, const QRect &band);
    void drawStep(const Step &step, Surface &surface);
    void drawLayer(const Node &node, const Placement &placement, Surface &surface);

    std::vector<QRect> m_open;
    std::vector<QRect> m_clips;
    std::vector<QRect> m_clipsInBand;
    std::vector<Step> m_steps; ///< They are in the order of planning, which is front to back.
    std::optional<size_t> m_outermostFade; ///< The step that ends the fade that is being planned.
    std::vector<SavedPixels> m_saved;
    std::unique_ptr<Renderer> m_layerRenderer;
    /// Inside a layer, only the pixels in this circle reach the screen. A rectangle would grow with
    /// each turn, and so make nested layers ever more expensive.
    std::optional<Circle> m_inView;
};

} // namespace tactus
