#include <tactus/testing/invariants.h>

#include <tactus/testing/diagnosis.h>
#include <tactus/widgets/selectable.h>

namespace tactus::test {

Invariants::Invariants(EventSystem &events) : m_events(events)
{
    connect(&events, &EventSystem::delivering, this, &Invariants::check);
}

void Invariants::check(Node *node, EventType type, const Event &event)
{
    using enum EventType;
    if (!carriesPointer(type))
        return;
    excuseDisabledHandlers();
    const auto &pointer = static_cast<const PointerEvent &>(event);
    for (const auto &[opens, closes] : {std::pair(Down, Up), {Enter, Exit}, {BeginDrag, EndDrag}}) {
        const quint32 both = maskOf(opens, closes);
        if (!(maskOf(type) & both) || (node->handlerMask() & both) != both)
            continue;
        watch(*node);
        auto &open = m_open[node];
        const std::pair key(pointer.id, opens);
        if (type == opens ? std::exchange(open[key], true) : open.erase(key) == 0)
            blame(*node, QStringLiteral("got \"%1\" out of turn").arg(nameOf(type)));
    }

    // We see no Down for a press that no node handles, so presses are identified by time and
    // position.
    const bool isCancelled = pointer.cancelled && type != Exit;
    if (isCancelled)
        m_cancelledPress[pointer.id] = {pointer.clickTime, pointer.pressPosition};
    const auto cancelled = m_cancelledPress.find(pointer.id);
    if ((type == Click || type == Drop) && cancelled != m_cancelledPress.end()
        && cancelled->second == std::pair(pointer.clickTime, pointer.pressPosition))
        blame(*node, QStringLiteral("got \"%1\" after a cancel").arg(nameOf(type)));
    if (type == Down)
        m_cancelledPress.erase(pointer.id);
}

void Invariants::excuseDisabledHandlers()
{
    for (auto &[node, open] : m_open) {
        for (auto &[key, isOwed] : open)
            isOwed &= (node->handlerMask() & maskOf(key.second)) != 0;
    }
}

void Invariants::watch(Node &node)
{
    if (!m_open.try_emplace(&node).second)
        return;
    // A deactivated node gets no more events and may be freed, so forget it.
    connect(
        &node, &Node::activeChanged, this, [this, key = &node] { m_open.erase(key); },
        Qt::SingleShotConnection);
}

void Invariants::expectRest()
{
    excuseDisabledHandlers();
    for (const Node *node : nodesBelow(m_events.scene().root())) {
        if (const auto open = m_open.find(node); open != m_open.end()) {
            for (const auto &[key, isOwed] : open->second) {
                if (isOwed)
                    blame(*node,
                          QStringLiteral("never got the end of \"%1\"").arg(nameOf(key.second)));
            }
        }
        const auto *widget = qobject_cast<const Selectable *>(node);
        if (node->semantics().state.pressed || (widget && widget->isPressed()))
            blame(*node, "is stuck pressed");
        if (widget && widget->state() == State::Highlighted)
            blame(*node, "is stuck highlighted");
    }
}

void Invariants::blame(const Node &node, const QString &problem)
{
    if (m_fault.isEmpty())
        m_fault = describe(node) + ' ' + problem;
}

} // namespace tactus::test
