#include <tactus/scene/damage_pass.h>

#include <tactus/paint/outline.h>
#include <tactus/paint/painting.h>
#include <tactus/paint/saved_pixels.h>
#include <tactus/scene/backwards.h>
#include <tactus/scene/node_private.h>
#include <tactus/scene/scene.h>

#include <QScopedValueRollback>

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

const Shape::Figure *figureOf(const Shape *shape)
{
    return shape ? std::get_if<Shape::Figure>(&shape->content) : nullptr;
}

} // namespace

void DamagePass::enter(const Node &node, const View &outer, auto visit)
{
    if (!needsLayer(node)) {
        visit(outer.into(node));
        return;
    }
    const Layer layer(node, outer);
    Damage upright;
    {
        const QScopedValueRollback inLayer(m_damage, &upright);
        visit(layer.upright());
    }
    upright.dropScrolls();
    for (const QRect &rect : upright.rects())
        m_damage->add(intersection(layer.outerPixels(rect), outer.clip));
}

void DamagePass::refresh(Node &node, const View *outer)
{
    NodePrivate &state = NodePrivate::of(node);
    const bool allChanged = state.takeDirty(NodePrivate::Moved);
    state.takeDirty(NodePrivate::Bounds);
    if (outer && !allChanged)
        enter(node, *outer, [&](const View &local) { refreshContent(node, &local); });
    else
        refreshContent(node, nullptr);

    const Extent before = std::exchange(state.bounds, inParent(node, state.drawnBounds()));
    if (outer && allChanged) {
        m_damage->add(outer->pixelsAround(before.toRect()));
        m_damage->add(outer->pixelsAround(state.bounds.toRect()));
    }
}

void DamagePass::refreshContent(Node &node, const View *local)
{
    refreshChildren(node, local);
    if (NodePrivate::of(node).takeDirty(NodePrivate::Record))
        record(node, local);
}

void DamagePass::refreshChildren(Node &node, const View *local)
{
    NodePrivate &state = NodePrivate::of(node);
    const QPointF oldOffset = std::exchange(state.drawnContentOffset, node.contentOffset());
    const std::optional<View> inner = local ? std::optional(local->among(node)) : std::nullopt;
    if (inner) {
        if (oldOffset != node.contentOffset()) {
            m_damage->addScroll(
                {&node, inner->clip,
                 local->shiftFor(node.contentOffset()) - local->shiftFor(oldOffset)});
        }
        for (const QRectF &bounds : state.vacated)
            m_damage->add(inner->pixelsAround(bounds));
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
    // Children can hide a change only if nothing is painted over them.
    const bool mayBeCovered =
        state.shapesOverChildren().empty() && overlayStart == m_recorded.size();
    // A shape that comes or goes shifts those after it, so equal shapes at the end are paired
    // first.
    std::span<const Shape> before(drawing);
    std::span<Shape> after(m_recorded);
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        passOn(node, before.back(), after.back());
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    for (size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        const Shape *was = i < before.size() ? &before[i] : nullptr;
        Shape *now = i < after.size() ? &after[i] : nullptr;
        if (was && now && (passOn(node, *was, *now) || *was == *now))
            continue;
        if (local && !damageFigures(*local, was, now))
            damageShapes(mayBeCovered ? &node : nullptr, *local, was, now);
    }
    drawing.assign(std::move_iterator(m_recorded.begin()), std::move_iterator(m_recorded.end()));
    m_recorded.clear();
    state.overlayStart = overlayStart;
    emit node.scene()->nodeRepainted(&node);
}

bool DamagePass::passOn(Node &node, const Shape &was, Shape &now)
{
    auto *figure = std::get_if<Shape::Figure>(&now.content);
    if (figure && figureOf(&was) && figure->outline->equals(*figureOf(&was)->outline))
        figure->outline = figureOf(&was)->outline;

    const auto *old = std::get_if<Shape::Custom>(&was.content);
    const auto *custom = std::get_if<Shape::Custom>(&now.content);
    if (!old || !custom || was.rect != now.rect
        || old->painting->isOpaque() != custom->painting->isOpaque())
        return false;
    custom->painting->takeOver(*old->painting);
    if (custom->painting->hasChanged())
        notePainting(node);
    return was.clip == now.clip && was.clipRadius == now.clipRadius;
}

void DamagePass::notePainting(Node &node)
{
    if (m_repainting.empty() || m_repainting.back() != &node)
        m_repainting.emplace_back(&node);
}

void DamagePass::settlePaintings(const View &view)
{
    for (const QPointer<Node> &node : std::exchange(m_repainting, {})) {
        if (!node || !node->isActive())
            continue;
        QVarLengthArray<const Node *, 32> path;
        for (const Node *step = node; step; step = step->parentNode())
            path.append(step);
        settlePaintings({path.constData(), size_t(path.size())}, view, false);
    }
}

void DamagePass::settlePaintings(std::span<const Node *const> path, const View &local,
                                 bool isInLayer)
{
    if (path.size() > 1) {
        const std::span below = path.first(path.size() - 1);
        enter(*below.back(), local.among(*path.back()), [&](const View &inner) {
            settlePaintings(below, inner, isInLayer || needsLayer(*below.back()));
        });
        return;
    }
    for (const Shape &shape : path.front()->drawing()) {
        const auto *custom = std::get_if<Shape::Custom>(&shape.content);
        if (!custom || !custom->painting->hasChanged())
            continue;
        const QRect visible = intersection(shape.pixels(local.placement), local.clip);
        for (const QRect &rect : custom->painting->takeChanges(local.placement, visible, isInLayer))
            m_damage->add(rect);
    }
}

bool DamagePass::damageFigures(const View &local, const Shape *was, const Shape *now)
{
    if ((was && !figureOf(was)) || (now && !figureOf(now)))
        return false;
    const auto damageDifferences = [&](const Shape *one, const Shape *other) {
        QRect visible;
        for (const Shape *shape : {one, other}) {
            if (shape && overlap(shape->pixels(local.placement), local.clip))
                visible |= intersection(shape->pixels(local.placement), local.clip);
        }
        if (visible.isEmpty())
            return;
        const auto outlineOf = [](const Shape *shape) {
            return shape ? figureOf(shape)->outline.get() : nullptr;
        };
        for (const QRect &rect :
             Outline::differences(outlineOf(one), outlineOf(other), local.placement))
            m_damage->add(intersection(rect, visible));
    };
    if (was && now && figureOf(was)->color == figureOf(now)->color && was->clip == now->clip
        && was->clipRadius == now->clipRadius) {
        damageDifferences(was, now);
    } else {
        damageDifferences(was, nullptr);
        damageDifferences(nullptr, now);
    }
    return true;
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
                 [this](const QRect &part) { m_damage->add(part); });
    }
}

void DamagePass::findCover(const Node &node, const View &local, const QRect &pixels, QRect &cover,
                           int &budget) const
{
    if (local.clipRadiusOf(node) > 0)
        return;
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
    for (const Damage::Scroll &scroll : m_damage->scrolls())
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
    // Rounded corners stay where they are, and what lies behind the node shows in them.
    const int radius = local.clipRadiusOf(node);
    for (const QRect &corner : cornersOf(local.placement.snapped(node.rect()), radius))
        damageOverlap(scroll, intersection(corner, local.clip), {});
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
        subtract(wrong, unharmed, [this](const QRect &part) { m_damage->addAfterScrolls(part); });
}

} // namespace tactus
