#include <tactus/scene/damage_pass.h>

#include <tactus/scene/backwards.h>
#include <tactus/scene/node_private.h>
#include <tactus/scene/scene.h>

namespace tactus {
namespace {

/// Skipping a covered area pays off only if it has more pixels than this.
constexpr qint64 kWorthSparing = qint64(64) * 64;

Extent inParent(const Node &node, const Extent &local)
{
    if (local.isAbsent())
        return {};
    const QRectF rect = local.toRect();
    if (!node.isTransformed())
        return rect.translated(node.geometry().topLeft());
    Extent both = hitTransform(node).mapRect(rect);
    both.include(drawTransform(node).mapRect(rect));
    return both;
}

} // namespace

void DamagePass::refresh(Node &node, const View *outer)
{
    NodePrivate &state = NodePrivate::of(node);
    const bool allChanged = state.takeDirty(NodePrivate::Moved) || needsLayer(node);
    state.takeDirty(NodePrivate::Bounds);
    state.layer.reset();

    const std::optional<View> local =
        outer && !allChanged ? std::optional(outer->into(node)) : std::nullopt;
    const View *tracked = local ? &*local : nullptr;
    refreshChildren(node, tracked);
    if (state.takeDirty(NodePrivate::Record))
        record(node, tracked);

    const Extent before = state.bounds;
    state.bounds = inParent(node, state.localBounds(state.indexChildren()));
    if (outer && allChanged) {
        m_damage.add(outer->pixelsAround(before.toRect()));
        m_damage.add(outer->pixelsAround(state.bounds.toRect()));
    }
}

void DamagePass::refreshChildren(Node &node, const View *local)
{
    NodePrivate &state = NodePrivate::of(node);
    const QPointF oldOffset = std::exchange(state.drawnContentOffset, node.contentOffset());
    const std::optional<View> inner = local ? std::optional(local->among(node)) : std::nullopt;
    if (inner) {
        if (oldOffset != node.contentOffset()) {
            m_damage.addScroll(
                {&node, inner->clip,
                 local->shiftFor(node.contentOffset()) - local->shiftFor(oldOffset)});
        }
        for (const QRectF &bounds : state.vacated)
            m_damage.add(inner->pixelsAround(bounds));
    }
    state.vacated.clear();

    // The loop uses an index because a `paint()` may mark another node.
    for (size_t i = 0; i < state.dirtyChildren.size(); ++i) { // NOLINT(*-loop-convert)
        Node &child = *state.dirtyChildren[i];
        refresh(child, inner ? &*inner : nullptr);
        NodePrivate::of(child).queuePosition = -1;
        if (state.index)
            state.index->update(NodePrivate::of(child).indexPosition,
                                NodePrivate::of(child).bounds);
    }
    state.dirtyChildren.clear();
}

void DamagePass::record(Node &node, const View *local)
{
    NodePrivate &state = NodePrivate::of(node);
    const size_t overlayStart = state.record(m_recorded);
    Drawing &drawing = state.drawing;
    if (local) {
        // Children can hide a change only if nothing is painted over them.
        const bool mayBeCovered =
            state.shapesOverChildren().empty() && overlayStart == m_recorded.size();
        // A shape that comes or goes shifts those after it, so equal shapes at the end are skipped.
        const auto [oldEnd, newEnd] =
            std::mismatch(drawing.rbegin(), drawing.rend(), m_recorded.rbegin(), m_recorded.rend());
        const std::span<const Shape> before(drawing.begin(), oldEnd.base());
        const std::span<const Shape> after(m_recorded.begin(), newEnd.base());
        for (size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
            const Shape *was = i < before.size() ? &before[i] : nullptr;
            const Shape *now = i < after.size() ? &after[i] : nullptr;
            if (was && now && *was == *now)
                continue;
            damageShapes(mayBeCovered ? &node : nullptr, *local, was, now);
        }
    }
    drawing.assign(std::move_iterator(m_recorded.begin()), std::move_iterator(m_recorded.end()));
    m_recorded.clear();
    state.overlayStart = overlayStart;
    emit node.scene()->nodeRepainted(&node);
}

void DamagePass::damageShapes(const Node *covering, const View &local, const Shape *was,
                              const Shape *now)
{
    const auto pixelsOf = [&](const Shape *shape) {
        return shape ? intersection(shape->pixels(local.placement), local.clip) : QRect();
    };
    const QRect before = pixelsOf(was);
    const QRect after = pixelsOf(now);
    for (const QRect &pixels : {before, after == before ? QRect() : after}) {
        // A photo on a tile need not be painted again when the tile changes colour.
        QRect cover;
        if (int budget = 16; covering && area(pixels) > kWorthSparing)
            findCover(*covering, local, pixels, cover, budget);
        subtract(pixels, area(cover) > kWorthSparing ? cover : QRect(),
                 [this](const QRect &part) { m_damage.add(part); });
    }
}

void DamagePass::findCover(const Node &node, const View &local, const QRect &pixels, QRect &cover,
                           int &budget) const
{
    const View inner = local.among(node);
    for (const Node *child : node.allChildNodes()) {
        if (--budget < 0)
            return;
        if (!child->isVisible() || needsLayer(*child))
            continue;
        const View view = inner.into(*child);
        if (view.opacity < 1)
            continue;
        for (const Shape &shape : NodePrivate::of(*child).drawing) {
            const QRect hidden =
                intersection(shape.opaquePixels(view.placement), intersection(pixels, view.clip));
            if (area(hidden) > area(cover))
                cover = hidden;
        }
        findCover(*child, view, pixels, cover, budget);
    }
}

void DamagePass::settleScrolls(const Node &root, const View &view)
{
    for (const Damage::Scroll &scroll : m_damage.scrolls())
        damageOverlaps(root, view, scroll);
}

bool DamagePass::damageOverlaps(const Node &node, const View &outer, const Damage::Scroll &scroll)
{
    const NodePrivate &state = NodePrivate::of(node);
    if (needsLayer(node)) {
        damageOverlap(scroll, outer.pixelsAround(state.bounds.toRect()), {});
        return true;
    }
    const View local = outer.into(node);
    // Returns false if one of the shapes hides the whole viewport.
    const auto damageAll = [&](std::span<const Shape> shapes) {
        const auto shown = [&](const QRect &pixels) { return intersection(pixels, local.clip); };
        return std::none_of(shapes.rbegin(), shapes.rend(), [&](const Shape &shape) {
            damageOverlap(scroll, shown(shape.pixels(local.placement)),
                          shown(shape.plainPixels(local.placement)));
            const QRect hidden =
                intersection(shown(shape.opaquePixels(local.placement)), scroll.viewport);
            return local.opacity >= 1 && hidden == scroll.viewport;
        });
    };
    if (!damageAll(state.shapesOverChildren()))
        return false;
    if (&node != scroll.owner) {
        const View inner = local.among(node);
        const ChildIndex::Found found =
            state.childrenMeeting(inner.placement.reaching(scroll.viewport));
        for (const int child : backwards(found)) {
            if (!damageOverlaps(*state.children[child], inner, scroll))
                return false;
        }
    }
    return damageAll(state.shapesBeneathChildren());
}

void DamagePass::damageOverlap(const Damage::Scroll &scroll, const QRect &pixels,
                               const QRect &plain)
{
    // Pixels of one plain colour that move onto the same colour need no repair.
    const QRect inside = intersection(pixels, scroll.viewport);
    const QRect unharmed = intersection(plain, plain.translated(scroll.by));
    for (const QRect &wrong : {inside, intersection(inside.translated(scroll.by), scroll.viewport)})
        subtract(wrong, unharmed, [this](const QRect &part) { m_damage.addAfterScrolls(part); });
}

} // namespace tactus
