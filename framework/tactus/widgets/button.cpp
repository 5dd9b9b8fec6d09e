#include <tactus/widgets/button.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/controls/spinner.h>

#include <QMetaMethod>

namespace tactus {

struct Button::Busy {
    explicit Busy(Button &owner) : button(&owner), frames(owner.makeTimer()) { }

    QPointer<Button> button;
    Timer frames;
    TimeScope time; // The node's own scope would stop the deadline while the button is hidden.
    Timer deadline{time};
};

Button::Button(Text text, Part face) : Clickable(face, std::move(text)) { }

bool Button::Attempt::finish() const
{
    Button *button = m_busy.expired() ? nullptr : m_busy.lock()->button.data();
    return button && button->finishAttempt();
}

std::optional<Button::Attempt> Button::beginAttempt(Duration deadline)
{
    if (!checkThread() || m_busy)
        return std::nullopt;
    m_holdTimer.stop();
    m_pressHasActed |= isPressed();
    m_busy = std::make_shared<Busy>(*this);
    m_busy->time.setClock(scene() ? &scene()->clock() : nullptr);
    m_busy->deadline.start(deadline, [this] { emit resultUnknown(); });
    Spinner::animate(*this, m_busy->frames);

    Attempt attempt;
    attempt.m_busy = m_busy;
    TACTUS_EMIT(busyChanged(true));
    return attempt;
}

bool Button::finishAttempt()
{
    if (!checkThread() || !m_busy)
        return false;
    m_busy.reset();
    repaint();
    TACTUS_EMIT(busyChanged(false));
    return true;
}

void Button::onActivated()
{
    if (m_busy) {
        if (!m_busy->time.clock())
            m_busy->time.setClock(&scene()->clock());
        Spinner::animate(*this, m_busy->frames);
    }
    Clickable::onActivated();
}

void Button::onContextChanged()
{
    if (m_busy)
        Spinner::animate(*this, m_busy->frames);
    Clickable::onContextChanged();
}

void Button::paint(Painter &painter) const
{
    if (m_busy)
        painter.box(rect(), look(face()));
    else
        Clickable::paint(painter);
}

void Button::paintOverlay(Painter &painter) const
{
    if (m_busy) {
        const Style current = look(face());
        const QSizeF size = QSizeF(current.iconSize, current.iconSize).boundedTo(rect().size());
        // The button's children, such as a picture, stay visible. A disc behind the spinner makes
        // it stand out from them.
        if (!childNodes().empty()) {
            painter.box(centeredIn(rect(), 2 * size),
                        BoxStyle{.fill = current.box.fill, .radius = size.width()});
        }
        Spinner::paintWheel(*this, painter, centeredIn(rect(), size), current.text.color,
                            m_busy->frames);
    }
    Clickable::paintOverlay(painter);
}

Semantics Button::describe() const
{
    Semantics meaning = Clickable::describe();
    meaning.state.busy = isBusy();
    return meaning;
}

bool Button::perform(Semantics::Action action)
{
    return !m_busy && Clickable::perform(action);
}

void Button::onDown(PointerEvent &event)
{
    // This press must never click, even if the attempt finishes before the finger lifts.
    if (m_busy)
        event.preventClick();
    else
        Clickable::onDown(event);
}

void Button::onSubmit(Event &event)
{
    if (!m_busy)
        Clickable::onSubmit(event);
}

void Button::activate()
{
    if (m_busy)
        return;
    const Duration now = scene()->clock().now();
    if (m_lastClickTime && now - *m_lastClickTime < m_coolDown)
        return;
    m_lastClickTime = now;
    TACTUS_EMIT(clicked());
}

void Button::onClick(PointerEvent &event)
{
    if (event.button != PointerButton::Left || m_pressHasActed || m_busy || !isInteractable())
        return;
    const bool completesPair =
        std::exchange(m_lastClickCount, event.clickCount) + 1 == event.clickCount
        && event.clickCount % 2 == 0;
    if (completesPair && isSignalConnected(QMetaMethod::fromSignal(&Button::doubleClicked)))
        runAction([&] { emit doubleClicked(); });
    else
        click();
}

void Button::onHoldStarted(PointerEvent &event)
{
    m_pressHasActed = isBusy();
    if (event.clickCount == 1)
        m_lastClickCount = 0;
    if (!event.canClick || m_busy)
        return;

    static const QMetaMethod longPress = QMetaMethod::fromSignal(&Button::longPressed);
    if (m_autoRepeat) {
        m_holdTimer.startRepeating(m_autoRepeat->delay, m_autoRepeat->interval, [this] {
            m_pressHasActed = true;
            click();
        });
    } else if (isSignalConnected(longPress)) {
        m_holdTimer.start(m_longPressTime, [this] {
            m_pressHasActed = true;
            runAction([&] { emit longPressed(); });
        });
    }
}

} // namespace tactus
