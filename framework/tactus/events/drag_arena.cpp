#include <tactus/events/drag_arena.h>

#include <tactus/scene/node_private.h>

namespace tactus {

DragBid bidOf(const Node &node, const PointerEvent &event)
{
    DragBid best = DragBid::Decline;
    NodePrivate::of(node).forEachHandler([&](HandlerSlot &slot) {
        if (slot.mask() & maskOf(EventType::Drag)) {
            callGuarded("acceptsDrag", [&] {
                best = std::max(best, static_cast<Handler &>(slot).bidForDrag(event));
            });
        }
    });
    return best;
}

Node *findDragWinner(const PointerEvent &event)
{
    struct Entry {
        Node *node;
        DragBid bid;
    };
    QVarLengthArray<Entry, 8> entries;
    bool somethingScrolls = false;
    for (Node *node = event.dragTarget; node; node = node->parentNode()) {
        if (!node->isActive() || !(node->handlerMask() & maskOf(EventType::Drag)))
            continue;
        const DragBid bid = bidOf(*node, event);
        if (bid == DragBid::Take && entries.isEmpty())
            return node;
        somethingScrolls |= bid == DragBid::Scrolls || bid == DragBid::ScrollsAtEnd;
        if (bid != DragBid::Decline)
            entries.append({node, bid});
    }

    Entry winner{nullptr, DragBid::Decline};
    for (auto [node, bid] : entries) {
        if (bid == DragBid::TakeUnlessScrolling && somethingScrolls)
            continue;
        if (bid >= DragBid::TakeUnlessScrolling)
            return node;
        if (bid > winner.bid)
            winner = {node, bid};
    }
    return winner.node;
}

} // namespace tactus
