#include <tactus/scene/damage_pass.h>

#include <tactus/core/logging.h>
#include <tactus/scene/backwards.h>
#include <tactus/scene/scene.h>

namespace tactus {
namespace {

/// Below this many pixels, painting again is cheaper than painting around.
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
    Retained &retained = node.m_retained;
    const bool allChanged = retained.take(Retained::Moved) || needsLayer(node);
    retained.take(Retained::Bounds);
    retained.layer.reset();

    const std::optional<View> local =
        outer && !allChanged ? std::optional(outer->into(node)) : std::nullopt;
    const View *tracked = local ? &*local : nullptr;
    refreshChildren(node, tracked);
    if (retained.take(Retained::Record))
        record(node, tracked);

    const Extent before = retained.bounds;
    retained.bounds = inParent(node, retained.localBounds(node, retained.indexChildren(node)));
    if (outer && allChanged) {
        m_damage.add(outer->pixelsAround(before.toRect()));
        m_damage.add(outer->pixelsAround(retained.bounds.toRect()));
    }
}

void DamagePass::refreshChildren(Node &node, const View *local)
{
    Retained &retained = node.m_retained;
    const QPointF oldOffset = std::exchange(retained.contentOffset, node.contentOffset());
    const std::optional<View> inner = local ? std::optional(local->among(node)) : std::nullopt;
    if (inner) {
        if (oldOffset != node.contentOffset()) {
            m_damage.addScroll(
                {&node, inner->clip,
                 local->shiftFor(node.contentOffset()) - local->shiftFor(oldOffset)});
        }
        for (const QRectF &bounds : retained.vacated)
            m_damage.add(inner->pixelsAround(bounds));
    }
    retained.vacated.clear();

    // By index, in case a `paint()` marks a node.
    for (size_t i = 0; i < retained.dirtyChildren.size(); ++i) { // NOLINT(*-loop-convert)
        Node &child = *retained.dirtyChildren[i];
        refresh(child, inner ? &*inner : nullptr);
        child.m_retained.queuePosition = -1;
        if (retained.index)
            retained.index->update(child.m_retained.indexPosition, child.m_retained.bounds);
    }
    retained.dirtyChildren.clear();
}

void DamagePass::record(Node &node, const View *local)
{
    Painter painter(m_recorded, node.layoutDirection());
    callGuarded("paint", [&] {
        node.paint(painter);
        painter.setClip({});
        node.paintOverlay(painter);
    });

    Drawing &drawing = node.m_retained.drawing;
    if (local) {
        // A shape that comes or goes shifts those after it, so the common end is set aside.
        const auto [oldEnd, newEnd] =
            std::mismatch(drawing.rbegin(), drawing.rend(), m_recorded.rbegin(), m_recorded.rend());
        const std::span<const Shape> before(drawing.begin(), oldEnd.base());
        const std::span<const Shape> after(m_recorded.begin(), newEnd.base());
        for (size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
            const Shape *was = i < before.size() ? &before[i] : nullptr;
            const Shape *now = i < after.size() ? &after[i] : nullptr;
            if (was && now && *was == *now)
                continue;
            damageShapes(node, *local, was, now);
        }
    }
    drawing.assign(std::move_iterator(m_recorded.begin()), std::move_iterator(m_recorded.end()));
    m_recorded.clear();
    node.scene()->reportRepaint(node);
}

void DamagePass::damageShapes(const Node &node, const View &local, const Shape *was,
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
        if (int budget = 16; area(pixels) > kWorthSparing)
            findCover(node, local, pixels, cover, budget);
        subtract(pixels, area(cover) > kWorthSparing ? cover : QRect(),
                 [this](const QRect &part) { m_damage.add(part); });
    }
}

void DamagePass::findCover(const Node &node, const View &local, const QRect &pixels, QRect &cover,
                           int &budget) const
{
    const View inner = local.among(node);
    for (const Node *child : node.childNodes()) {
        if (--budget < 0)
            return;
        if (!child->isVisible() || needsLayer(*child))
            continue;
        const View view = inner.into(*child);
        if (view.opacity < 1)
            continue;
        for (const Shape &shape : child->m_retained.drawing) {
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
        damageBystanders(root, view, scroll);
}

bool DamagePass::damageBystanders(const Node &node, const View &outer, const Damage::Scroll &scroll)
{
    const Retained &retained = node.m_retained;
    if (needsLayer(node)) {
        damageBystander(scroll, outer.pixelsAround(retained.bounds.toRect()), {});
        return true;
    }
    const View local = outer.into(node);
    if (&node != scroll.owner) {
        const View inner = local.among(node);
        const ChildIndex::Found found =
            retained.childrenMeeting(node, inner.placement.reaching(scroll.viewport));
        for (const int child : backwards(found)) {
            if (!damageBystanders(*node.childNodes()[child], inner, scroll))
                return false;
        }
    }
    for (const Shape &shape : backwards(retained.drawing)) {
        const auto shown = [&](const QRect &pixels) { return intersection(pixels, local.clip); };
        damageBystander(scroll, shown(shape.pixels(local.placement)),
                        shown(shape.plainPixels(local.placement)));
        const QRect hidden =
            intersection(shown(shape.opaquePixels(local.placement)), scroll.viewport);
        if (local.opacity >= 1 && hidden == scroll.viewport)
            return false;
    }
    return true;
}

void DamagePass::damageBystander(const Damage::Scroll &scroll, const QRect &pixels,
                                 const QRect &plain)
{
    // Where one colour lands on the same colour, the move does no harm.
    const QRect inside = intersection(pixels, scroll.viewport);
    const QRect unharmed = intersection(plain, plain.translated(scroll.by));
    for (const QRect &wrong : {inside, intersection(inside.translated(scroll.by), scroll.viewport)})
        subtract(wrong, unharmed, [this](const QRect &part) { m_damage.addAfterScrolls(part); });
}

} // namespace tactus
