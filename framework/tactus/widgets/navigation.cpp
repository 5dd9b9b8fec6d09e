#include <tactus/widgets/navigation.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/scrolling/axes.h>
#include <tactus/widgets/scrolling/scroll_keys.h>

namespace tactus {
namespace {

using Mode = Navigation::Mode;

/// In the order of the tree.
template <typename Visit>
void forEachActive(const Node &root, const Visit &visit)
{
    for (Node *child : root.childNodes()) {
        if (child->isActive()) {
            visit(*child);
            forEachActive(*child, visit);
        }
    }
}

bool isNavigable(const Selectable &widget)
{
    return widget.navigation().mode != Mode::None && widget.isInteractable();
}

/// With `also`, even if keys could not select it. A scroller without controls stands for itself.
void collectInOrder(const Node &root, const Selectable *also, std::vector<Selectable *> &found)
{
    const size_t before = found.size();
    for (Node *child : root.childNodes()) {
        if (!child->isActive())
            continue;
        auto *widget = qobject_cast<Selectable *>(child);
        if (widget && (widget == also || isNavigable(*widget)))
            found.push_back(widget);
        collectInOrder(*child, also, found);
    }
    if (ScrollKeys *keys = ScrollKeys::of(root);
        keys && found.size() == before && keys->canScroll())
        found.push_back(keys);
}

Node *nextInOrder(const Node &scope, const Selectable &from, Direction direction)
{
    const bool forwards = direction == Direction::Next;
    std::vector<Selectable *> widgets;
    collectInOrder(scope, &from, widgets);
    const qsizetype count = std::ssize(widgets);
    if (count == 0)
        return nullptr;
    const qsizetype position = std::ranges::find(widgets, &from) - widgets.begin();
    Selectable *next = widgets[(position + (forwards ? 1 : count - 1)) % count];

    // A list is entered at its first or last item, which may have no row yet.
    const bool wraps = position == (forwards ? count - 1 : 0);
    Scroller *entered = nullptr;
    for (Scroller *scroller = Scroller::around(*next); scroller && scope.contains(scroller);
         scroller = Scroller::around(*scroller)) {
        if (wraps || !scroller->contains(&from))
            entered = scroller;
    }
    if (!entered)
        return next;
    ScrollKeys::of(*entered)->prepareMove(nullptr, direction);
    widgets = navigableWidgets(*entered);
    return widgets.empty() ? nullptr : forwards ? widgets.front() : widgets.back();
}

/// Finds where an arrow leads from a widget.
class ArrowSearch {
public:
    ArrowSearch(const Selectable &from, Direction arrow)
        : m_from(from), m_own(from.sceneRect()), m_travel(ScrollKeys::travelOf(arrow))
    {
    }

    Node *within(const Node &root, bool wraps)
    {
        m_ahead = m_behind = {};
        visit(root, std::nullopt);
        return m_ahead.node || !wraps ? m_ahead.node : m_behind.node;
    }

private:
    struct Best {
        Node *node = nullptr;
        qreal score = 0;
    };
    using View = std::optional<QRectF>;

    /// Whether it found a widget that shows in `view`.
    bool visit(const Node &node, const View &view)
    {
        ScrollKeys *keys = ScrollKeys::of(node);
        if (keys == &m_from)
            return true;
        const View inner = keys ? viewInto(keys->scroller(), view) : view;
        bool found = false;
        for (Node *child : node.childNodes()) {
            if (!child->isActive())
                continue;
            if (auto *widget = qobject_cast<Selectable *>(child); widget && isNavigable(*widget))
                found |= consider(*widget, inner);
            found |= visit(*child, inner);
        }
        if (keys && !found && keys->canScroll() && !node.contains(&m_from))
            found = consider(*keys, view);
        return found;
    }

    /// What is scrolled out of view can be reached only from inside: along the scroller, or from
    /// right beside it.
    View viewInto(const Scroller &scroller, const View &outer) const
    {
        const QRectF shown = scroller.sceneRect();
        if (scroller.contains(&m_from)) {
            if (scroller.orientations() & axes::nearest(m_travel))
                return std::nullopt;
            return shown | m_own;
        }
        return outer ? shown & *outer : shown;
    }

    bool consider(Selectable &widget, const View &view)
    {
        const QRectF shown = view ? widget.sceneRect() & *view : widget.sceneRect();
        if (view && shown.isEmpty())
            return false;
        const QPointF edge = m_own.center()
            + QPointF(m_travel.x() * m_own.width(), m_travel.y() * m_own.height()) / 2;
        const QPointF offset = shown.center() - edge;
        const qreal progress = QPointF::dotProduct(offset, m_travel);
        const qreal squaredDistance = QPointF::dotProduct(offset, offset);
        Best &best = progress > 0 ? m_ahead : m_behind;
        const qreal score = progress > 0 ? progress / squaredDistance : -progress * squaredDistance;
        if (&widget != &m_from && score > best.score)
            best = {&widget, score};
        return true;
    }

    const Selectable &m_from;
    QRectF m_own;
    QPointF m_travel;
    Best m_ahead;
    Best m_behind;
};

/// The selection leaves a scroller only once there is nothing more that way inside it.
Node *nearestTowards(const Node &scope, const Selectable &from, Direction arrow, bool wraps)
{
    ArrowSearch search(from, arrow);
    for (Scroller *scroller = Scroller::around(from); scroller && scope.contains(scroller);
         scroller = Scroller::around(*scroller)) {
        if (!(scroller->orientations() & axes::nearest(ScrollKeys::travelOf(arrow))))
            continue;
        if (Node *inside = search.within(*scroller, false))
            return inside;
        if (ScrollKeys *keys = ScrollKeys::of(*scroller); keys != &from && keys->hasMore(arrow))
            return keys;
    }
    return search.within(scope, wraps);
}

} // namespace

Node *findNeighbour(const Selectable &from, Direction direction)
{
    if (!from.isActive())
        return nullptr;
    from.scene()->sync();
    for (Scroller *scroller = Scroller::around(from); scroller;
         scroller = Scroller::around(*scroller))
        ScrollKeys::of(*scroller)->prepareMove(&from, direction);

    const Node *group = from.parentNode()->nearestGroupWith(&Group::containsNavigation);
    const Node &scope = group ? *group : from.scene()->root();
    if (direction == Direction::Next || direction == Direction::Previous)
        return nextInOrder(scope, from, direction);

    const Navigation &navigation = from.navigation();
    const Mode mode = qobject_cast<const ScrollKeys *>(&from) ? Mode::Automatic : navigation.mode;
    if (mode == Mode::Explicit) {
        const std::array links{navigation.left, navigation.right, navigation.up, navigation.down};
        return links[size_t(direction)];
    }
    const bool isSideways = direction == Direction::Left || direction == Direction::Right;
    const Mode ownAxis = isSideways ? Mode::Horizontal : Mode::Vertical;
    if (mode != Mode::Automatic && mode != ownAxis)
        return nullptr;
    return nearestTowards(scope, from, direction, navigation.wraps && mode == ownAxis);
}

std::vector<Selectable *> navigableWidgets(const Node &root)
{
    std::vector<Selectable *> found;
    collectInOrder(root, nullptr, found);
    return found;
}

Node &frontNavigationScope(const Scene &scene)
{
    Node *front = &scene.root();
    forEachActive(scene.root(), [&](Node &node) {
        if (node.group().containsNavigation)
            front = &node;
    });
    return *front;
}

} // namespace tactus
