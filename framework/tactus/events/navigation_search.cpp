#include <tactus/events/navigation_search.h>

#include <tactus/events/focus_scope.h>
#include <tactus/events/handlers.h>
#include <tactus/scene/node_private.h>
#include <tactus/scene/scene.h>

namespace tactus {
namespace {

/// Returns the focus scope of `node` if that scope scrolls, and null otherwise.
FocusScope *scrollingScopeOf(const Node &node)
{
    FocusScope *scope = FocusScope::of(node);
    return scope && scope->scrollAxes() ? scope : nullptr;
}

/// A control that scrolls its own content, as a text area does, needs no second stop for that.
Node *standInOf(const FocusScope *scope)
{
    const Node *owner = scope ? scope->scopeNode().parentNode() : nullptr;
    return scope && !(owner && isTabStop(*owner)) ? scope->standIn() : nullptr;
}

/// The scopes that scroll around `node` and lie within `limit`, innermost first.
QVarLengthArray<FocusScope *, 4> scrollingScopesAround(const Node &node, const Node &limit)
{
    QVarLengthArray<FocusScope *, 4> scopes;
    for (const Node *above = node.parentNode(); limit.contains(above);
         above = above->parentNode()) {
        if (FocusScope *scope = scrollingScopeOf(*above))
            scopes.append(scope);
    }
    return scopes;
}

/// Lists the tab stops in the order of the tree. `extra` is listed even if it is no tab stop, and
/// a scope without any is represented by its stand-in.
void collectInOrder(const Node &root, const Node *extra, std::vector<Node *> &found)
{
    const size_t before = found.size();
    for (Node *child : root.allChildNodes()) {
        if (!child->isActive())
            continue;
        if (child == extra || isTabStop(*child))
            found.push_back(child);
        collectInOrder(*child, extra, found);
    }
    if (Node *standIn = found.size() == before ? standInOf(FocusScope::of(root)) : nullptr)
        found.push_back(standIn);
}

Node *nextInOrder(const Node &limit, const Node &from, Direction direction)
{
    const bool forwards = direction == Direction::Next;
    std::vector<Node *> stops;
    collectInOrder(limit, &from, stops);
    const qsizetype count = std::ssize(stops);
    if (count == 0)
        return nullptr;
    const qsizetype position = std::ranges::find(stops, &from) - stops.begin();
    Node *next = stops[(position + (forwards ? 1 : count - 1)) % count];

    // A list is entered at its first or last item, which may have no row yet.
    const bool wraps = position == (forwards ? count - 1 : 0);
    FocusScope *entered = nullptr;
    for (FocusScope *scope : scrollingScopesAround(*next, limit)) {
        if (wraps || !scope->scopeNode().contains(&from))
            entered = scope;
    }
    if (!entered)
        return next;
    entered->prepareMove(nullptr, direction);
    stops = tabStopsIn(entered->scopeNode());
    return stops.empty() ? nullptr : forwards ? stops.front() : stops.back();
}

/// Finds the node that an arrow key leads to. Near nodes that lie straight ahead score best.
class ArrowSearch {
public:
    ArrowSearch(const Node &from, Direction arrow)
        : m_from(from), m_own(from.sceneRect()), m_arrow(arrow)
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
    /// The part of the scene in which a node has to show. Without one, any node counts.
    using Visible = std::optional<QRectF>;

    /// Returns whether it found a tab stop that shows in `visible`.
    bool visit(const Node &node, const Visible &visible)
    {
        const FocusScope *scope = scrollingScopeOf(node);
        Node *standIn = standInOf(scope);
        if (standIn == &m_from)
            return true;
        const Visible inner = scope ? visibleIn(*scope, visible) : visible;
        bool found = false;
        for (Node *child : node.allChildNodes()) {
            if (!child->isActive())
                continue;
            if (isTabStop(*child))
                found |= consider(*child, inner);
            found |= visit(*child, inner);
        }
        if (standIn && !found && !node.contains(&m_from))
            found = consider(*standIn, visible);
        return found;
    }

    /// A node that is scrolled out of view can be reached only from inside its scope. The arrow has
    /// to point along the scrolling axis, or the node has to lie right beside the start.
    Visible visibleIn(const FocusScope &scope, const Visible &outer) const
    {
        const QRectF shown = scope.scopeNode().sceneRect();
        if (!scope.scopeNode().contains(&m_from))
            return outer ? shown & *outer : shown;
        if (scope.scrollAxes() & axisOf(m_arrow))
            return std::nullopt;
        return shown | m_own;
    }

    bool consider(Node &node, const Visible &visible)
    {
        const QRectF shown = visible ? node.sceneRect() & *visible : node.sceneRect();
        if (visible && shown.isEmpty())
            return false;
        const QPointF step = stepOf(m_arrow);
        const QPointF edge =
            m_own.center() + QPointF(step.x() * m_own.width(), step.y() * m_own.height()) / 2;
        const QPointF offset = shown.center() - edge;
        const qreal progress = QPointF::dotProduct(offset, step);
        const qreal squaredDistance = QPointF::dotProduct(offset, offset);
        Best &best = progress > 0 ? m_ahead : m_behind;
        const qreal score = progress > 0 ? progress / squaredDistance : -progress * squaredDistance;
        if (&node != &m_from && score > best.score)
            best = {&node, score};
        return true;
    }

    const Node &m_from;
    QRectF m_own;
    Direction m_arrow;
    Best m_ahead;
    Best m_behind;
};

/// The selection leaves a scope that scrolls only when there is nothing more that way inside it.
Node *nearestTowards(const Node &limit, const Node &from, Direction arrow, bool wraps)
{
    ArrowSearch search(from, arrow);
    for (const FocusScope *scope : scrollingScopesAround(from, limit)) {
        if (!(scope->scrollAxes() & axisOf(arrow)))
            continue;
        if (Node *inside = search.within(scope->scopeNode(), false))
            return inside;
        if (Node *standIn = scope->standIn();
            standIn && standIn != &from && scope->hasMoreTowards(arrow))
            return standIn;
    }
    return search.within(limit, wraps);
}

} // namespace

bool isTabStop(const Node &node)
{
    for (HandlerSlot *slot = NodePrivate::of(node).firstSlot; slot; slot = slot->nextSlot()) {
        if (slot->mask() & maskOf(EventType::Move) && static_cast<Handler *>(slot)->isTabStop())
            return true;
    }
    return false;
}

std::vector<Node *> tabStopsIn(const Node &root)
{
    std::vector<Node *> found;
    collectInOrder(root, nullptr, found);
    return found;
}

void prepareMoveFrom(const Node &from, Direction direction)
{
    for (FocusScope *scope = FocusScope::around(from); scope;
         scope = FocusScope::around(scope->scopeNode()))
        scope->prepareMove(&from, direction);
}

Node *findNeighbour(const Node &from, Direction direction, bool wraps)
{
    prepareMoveFrom(from, direction);
    if (!from.isActive())
        return nullptr;
    const Node *group = from.parentNode()->nearestGroupWith(&Group::containsNavigation);
    const Node &limit = group ? *group : from.scene()->root();
    return isTab(direction) ? nextInOrder(limit, from, direction)
                            : nearestTowards(limit, from, direction, wraps);
}

bool isDrawnBehind(const Node &node, const Node &front)
{
    for (const Node *level = &front; level->parentNode(); level = level->parentNode()) {
        for (const Node *sibling : level->parentNode()->allChildNodes()) {
            if (sibling == level)
                break;
            if (sibling->contains(&node))
                return true;
        }
    }
    return false;
}

} // namespace tactus
