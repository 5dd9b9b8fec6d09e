#pragma once

#include <tactus/core/export.h>
#include <tactus/events/handlers.h>

#include <QVarLengthArray>

namespace tactus {

/// The kind of Event that comes with `type`.
template <EventType type>
using EventFor = std::conditional_t<
    carriesPointer(type), PointerEvent,
    std::conditional_t<type == EventType::Move, MoveEvent,
                       std::conditional_t<type == EventType::Key, KeyEvent, Event>>>;

/// Lets you handle a node's events with lambdas, without subclassing it. The trigger takes only the
/// events that it has callables for, and the rest go on to the node's ancestors. A node that is
/// deactivated gets no Up, Exit or EndDrag, so connect to `Node::activeChanged` to learn of that.
class TACTUS_EXPORT EventTrigger final : public QObject, public Handler {
    Q_OBJECT

public:
    /// The node's trigger, which is made on first use and lives as long as the node.
    static EventTrigger &of(Node &node);

    /// Calls `callable` for each event of this type, as in
    /// `EventTrigger::of(node).on<EventType::Click>([](PointerEvent &event) { ... });`
    template <EventType type, std::invocable<EventFor<type> &> Callable>
    EventTrigger &on(Callable callable)
    {
        return on(type, [callable = std::move(callable)](Event &event) mutable {
            callable(static_cast<EventFor<type> &>(event));
        });
    }

    EventTrigger &on(EventType type, std::function<void(Event &)> callable);

private:
    struct Entry {
        EventType type;
        std::shared_ptr<const std::function<void(Event &)>> callable;
    };

    explicit EventTrigger(Node &node) : QObject(&node), Handler(node, 0) { }

    void deliver(EventType type, Event &event) override;

    QVarLengthArray<Entry, 2> m_entries;
};

} // namespace tactus
