#include <tactus/platform/key_router.h>

#include <tactus/widgets/selectable.h>

namespace tactus {
namespace {

NavigationKeys meaningOf(int key)
{
    if (isSubmitKey(key))
        return NavigationKey::Submit;
    if (isCancelKey(key))
        return NavigationKey::Cancel;
    switch (key) {
    case Qt::Key_Left:
        return NavigationKey::Left;
    case Qt::Key_Right:
        return NavigationKey::Right;
    case Qt::Key_Up:
        return NavigationKey::Up;
    case Qt::Key_Down:
        return NavigationKey::Down;
    default:
        return {};
    }
}

Node *activeSelection(const EventSystem &events)
{
    Node *selected = events.selected();
    const bool counts = selected && selected->isActive() && selected->scene() == &events.scene();
    return counts ? selected : nullptr;
}

} // namespace

void KeyRouter::press(const InputEvent &event)
{
    if (!m_events.isListening())
        return;
    const NavigationKeys meaning = meaningOf(event.key);
    if (offerToHandlers(event)) {
        setHeld(meaning, false);
        return;
    }
    if (!m_events.isNavigationEnabled())
        return;

    if (event.key == Qt::Key_Tab || event.key == Qt::Key_Backtab) {
        const bool goesBack = event.key == Qt::Key_Backtab || event.modifiers & Qt::ShiftModifier;
        MoveEvent move;
        move.direction = goesBack ? Direction::Previous : Direction::Next;
        if (revealSelection())
            m_events.send(m_events.selected(), EventType::Move, move);
    } else if (meaning & (NavigationKey::Submit | NavigationKey::Cancel)) {
        if (!event.isRepeat && (meaning & NavigationKey::Cancel || hasVisibleSelection()))
            setHeld(meaning, true);
    } else if (meaning && revealSelection()) {
        setHeld(meaning, true);
    }
}

void KeyRouter::release(int key)
{
    setHeld(meaningOf(key), false);
}

void KeyRouter::releaseAll()
{
    m_events.input().setHeldKeys({});
}

void KeyRouter::afterUpdate()
{
    setHeld(NavigationKey::Submit | NavigationKey::Cancel, false);
}

void KeyRouter::setHeld(NavigationKeys keys, bool held)
{
    InputSource &input = m_events.input();
    input.setHeldKeys(held ? input.heldKeys() | keys : input.heldKeys() & ~keys);
}

bool KeyRouter::offerToHandlers(const InputEvent &event)
{
    KeyEvent key{{}, event.key, event.modifiers, event.text, event.isRepeat};
    Node *start = activeSelection(m_events);
    QPointer<Node> node = start ? start : &frontNavigationScope(m_events.scene());
    while (!key.used && (node = m_events.nearestHandler(node, EventType::Key))) {
        const QPointer<Node> parent = node->parentNode();
        m_events.send(node, EventType::Key, key);
        node = parent;
    }
    return key.used;
}

bool KeyRouter::hasVisibleSelection() const
{
    return m_events.cues().selection && activeSelection(m_events);
}

bool KeyRouter::revealSelection()
{
    const Node *selected = activeSelection(m_events);
    const bool canMoveOn = selected && selected->handlerMask() & maskOf(EventType::Move);
    if (canMoveOn && hasVisibleSelection())
        return true;
    if (!canMoveOn) {
        m_events.scene().sync();
        const auto widgets = navigableWidgets(frontNavigationScope(m_events.scene()));
        m_events.select(widgets.empty() ? nullptr : widgets.front());
    }
    m_events.setCues({.selection = true, .hover = false});
    return false;
}

} // namespace tactus
