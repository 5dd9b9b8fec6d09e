#include <tactus/widgets/text_entry/key.h>

#include <tactus/events/event_system.h>

#include <QLineF>

namespace tactus {
namespace {

constexpr Duration kKeyLongPressTime = 450ms;
constexpr qreal kMostCaptionGrowth = 1.4;

} // namespace

void Key::setCaption(const QString &words, const QString &icon, const Text &name)
{
    m_words = words;
    m_icon = icon;
    m_name = name;
    repaint();
}

bool Key::perform(Semantics::Action action)
{
    const bool can = action == Semantics::Action::Press && canAct();
    if (can)
        TACTUS_EMIT(triggered());
    return can;
}

void Key::onSubmit(Event &)
{
    flashPressed();
    perform(Semantics::Action::Press);
}

QList<Key *> Key::waitingKeys() const
{
    QList<Key *> waiting;
    for (Node *sibling : parentNode()->allChildNodes()) {
        if (auto *key = qobject_cast<Key *>(sibling); key && key->m_turn > 0)
            waiting.append(key);
    }
    std::sort(waiting.begin(), waiting.end(),
              [](const Key *a, const Key *b) { return a->m_turn < b->m_turn; });
    return waiting;
}

void Key::onHoldStarted(PointerEvent &event)
{
    if (!event.canClick)
        return;
    // Stop the other keys' hold timers. A finger that lingers on one key while another finger types
    // should neither open accents nor repeat.
    for (Node *sibling : parentNode()->allChildNodes()) {
        if (auto *key = qobject_cast<Key *>(sibling))
            key->m_holdTimer.stop();
    }
    const auto waiting = waitingKeys();
    m_turn = waiting.isEmpty() ? 1 : waiting.last()->m_turn + 1;

    if (m_repeat) {
        m_holdTimer.startRepeating(m_repeat->delay, m_repeat->interval, [this] {
            if (letEarlierKeysAct())
                TACTUS_EMIT(triggered());
        });
    } else if (m_hasLongPress) {
        m_holdTimer.start(kKeyLongPressTime, [this, pointerId = event.id] {
            if (letEarlierKeysAct()) {
                m_isInLongPress = true;
                TACTUS_EMIT(longPressed(pointerId));
            }
        });
    }
}

bool Key::letEarlierKeysAct()
{
    const int turn = std::exchange(m_turn, 0);
    for (Key *key : waitingKeys()) {
        const bool isAhead = key->m_turn > 0 && key->m_turn < turn;
        if (isAhead && key->shownState() == State::Pressed) {
            key->m_turn = 0;
            emit key->triggered();
        }
    }
    return canAct();
}

bool Key::isReleasedOn(const PointerEvent &event) const
{
    // A finger that rolls slightly over the edge as it lifts still counts as being on this key.
    const qreal travel = QLineF(event.pressPosition, event.position).length();
    return event.hit.node == this || travel < EventSystem::of(*this)->dragThresholdInPixels();
}

void Key::onUp(PointerEvent &event)
{
    if (!isOwner(event))
        return;
    const bool hasLifted = !event.cancelled && !event.dragging && isInteractable();
    const bool acts = hasLifted && m_turn > 0 && isReleasedOn(event);
    event.preventClick(); // Otherwise the click would go to a node that encloses the keys.
    if (!acts)
        m_turn = 0;
    Selectable::onUp(event);
    if (!isActive())
        return;
    if (std::exchange(m_isInLongPress, false))
        TACTUS_EMIT(longPressEnded(hasLifted ? std::optional(event.position) : std::nullopt));
    else if (acts && letEarlierKeysAct())
        TACTUS_EMIT(triggered());
}

void Key::onDeactivated()
{
    m_turn = 0;
    Selectable::onDeactivated();
    if (std::exchange(m_isInLongPress, false))
        TACTUS_EMIT(longPressEnded(std::nullopt));
}

void Key::paint(Painter &painter) const
{
    const Style current = look(face());
    painter.box(rect(), current);

    // The caption grows on a large key, and shrinks on a small one so that it is never cut off.
    const QRectF room = rect().marginsRemoved(current.padding);
    const qreal growth = std::clamp(rect().height() / std::max(1.0, current.minSize.height()), 1.0,
                                    kMostCaptionGrowth);
    if (!m_icon.isEmpty()) {
        const qreal side = std::min({current.iconSize * growth, room.width(), room.height()});
        painter.icon(centeredIn(room, {side, side}), m_icon, current.text.color);
    } else if (!m_words.isEmpty() && room.isValid()) {
        TextStyle text = current.text;
        const QSizeF natural = text.layOut(m_words).size().expandedTo({1, 1});
        FontSpec font = text.font.spec();
        font.size *=
            std::min({growth, room.width() / natural.width(), room.height() / natural.height()});
        font.size = std::max(1.0, std::floor(font.size));
        text.font = Font(font);
        painter.text(rect(), m_words, text);
    }
}

Semantics Key::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::Button;
    meaning.name = m_name == Text() ? m_words : m_name.toString();
    // Reporting which key is pressed would reveal a PIN or a password.
    meaning.state.pressed = false;
    meaning.state.checked = checkedAmount() > 0;
    return meaning;
}

} // namespace tactus
