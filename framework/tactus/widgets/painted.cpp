#include <tactus/widgets/painted.h>

#include <tactus/paint/painting.h>
#include <tactus/scene/node_private.h>
#include <tactus/scene/scene_private.h>

namespace tactus {
namespace {

/// Returns a function that sets a painter up for `node`, and then calls `draw`.
PaintFunction withThemedPainter(const Node &node, PaintFunction draw)
{
    return [&node, draw = std::move(draw)](QPainter &painter) {
        const Style &label = node.styleSheet().style("label");
        painter.setFont(label.font());
        painter.setPen(label.textPen());
        painter.setLayoutDirection(node.layoutDirection());
        draw(painter);
    };
}

/// Returns a function that calls `draw`, and has `node` repainted when a property that it read
/// changes.
PaintFunction followingProperties(Node &node, PaintFunction draw)
{
    return [&node, draw = std::move(draw)](QPainter &painter) {
        NodePrivate &state = NodePrivate::of(node);
        const auto effect =
            painter.hasClipping() ? &NodeBindings::clippedDrawing : &NodeBindings::drawing;
        if (std::unique_ptr<PassEffect> &known = state.ensureBindings().*effect; !known)
            known = PassEffect::repainting(node);
        state.callReading("draw", effect, [&] { draw(painter); });
    };
}

} // namespace

void KeptSurface::paint(Painter &painter, PaintFunction draw) const
{
    if (!m_node.rect().isValid())
        return;
    draw = followingProperties(m_node, std::move(draw));
    painter.custom(m_node.rect(), {}, withThemedPainter(m_node, std::move(draw)), m_opaque);
    const auto &recorded = std::get<Shape::Custom>(painter.m_drawing.back().content);
    recorded.painting->markAsWidget();
    m_painting = recorded.painting;
}

void KeptSurface::setOpaque(bool opaque)
{
    if (m_node.checkThread() && std::exchange(m_opaque, Opaque(opaque)) != Opaque(opaque))
        m_node.repaint();
}

void KeptSurface::change(const QRectF &rect, const PaintFunction &drawOver)
{
    if (!m_node.checkThread("update"))
        return;
    const std::shared_ptr<Painting> painting = m_painting.lock();
    if (!painting)
        return;
    if (drawOver)
        painting->drawOver(rect, withThemedPainter(m_node, drawOver));
    else
        painting->invalidate(rect);
    if (m_node.isActive()) {
        ScenePrivate &scene = ScenePrivate::of(*m_node.scene());
        scene.damagePass.notePainting(m_node);
        scene.reportChange(false);
    }
}

} // namespace tactus
