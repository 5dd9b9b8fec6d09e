#include <tactus/events/event_trigger.h>

namespace tactus {

EventTrigger &EventTrigger::of(Node &node)
{
    auto *existing = node.findChild<EventTrigger *>(QString(), Qt::FindDirectChildrenOnly);
    return existing ? *existing : *new EventTrigger(node);
}

EventTrigger &EventTrigger::on(EventType type, std::function<void(Event &)> callable)
{
    m_entries.push_back(
        {type, std::make_shared<std::function<void(Event &)>>(std::move(callable))});
    addToMask(maskOf(type));
    return *this;
}

void EventTrigger::deliver(EventType type, Event &event)
{
    // A callable may add entries or delete the trigger. Unlike a node, a trigger is freed at once.
    const QPointer<EventTrigger> trigger(m_entries.size() > 1 ? this : nullptr);
    for (qsizetype i = 0, count = m_entries.size(); i < count && (i == 0 || trigger); ++i) {
        if (m_entries[i].type == type) {
            const auto callable = m_entries[i].callable;
            callGuarded("A handler", [&] { (*callable)(event); });
        }
    }
}

} // namespace tactus
