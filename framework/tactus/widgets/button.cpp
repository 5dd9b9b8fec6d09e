#include <tactus/widgets/button.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/controls/spinner.h>

#include <QMetaMethod>

namespace tactus {

/// A child, so that it shows over the picture and labels of a tile.
class Button::BusySpinner : public Spinner {
public:
    explicit BusySpinner(const Button &button) : m_button(button) { }

private:
    void paint(Painter &painter) const override
    {
        const Style current = m_button.look(m_button.face());
        const QSizeF size = QSizeF(current.iconSize, current.iconSize).boundedTo(rect().size());
        if (m_button.childNodes().size() > 1) {
            painter.box(centeredIn(rect(), 2 * size),
                        BoxStyle{.fill = current.box.fill, .radius = size.width()});
        }
        paintWheel(painter, centeredIn(rect(), size), current.text.color);
    }

    QSizeF minimumSize() const override { return {0, 0}; }
    Semantics describe() const override { return {}; }

    const Button &m_button;
};

struct Button::Busy {
    explicit Busy(Button &owner) : button(owner) { }

    Button &button;
    QPointer<Node> spinner;
    TimeScope time; // Not the node's own, which stops when that is hidden.
    Timer deadline{time};
};

bool Button::Attempt::finish() const
{
    if (m_busy.expired())
        return false;
    Button &button = m_busy.lock()->button;
    button.endAttempt();
    return true;
}

std::optional<Button::Attempt> Button::beginAttempt(Duration deadline)
{
    if (m_busy)
        return std::nullopt;
    m_holdTimer.stop();
    m_pressIsSpent |= isPressed();
    m_busy = std::make_shared<Busy>(*this);
    m_busy->spinner =
        &add<BusySpinner>({.anchors = Anchors::fill(), .align = Align::Stretch}, *this);
    m_busy->time.setClock(scene() ? &scene()->clock() : nullptr);
    m_busy->deadline.start(deadline, [alive = QPointer<Button>(this)] {
        alive->endAttempt();
        if (alive)
            emit alive->resultUnknown();
    });
    repaint();

    Attempt attempt;
    attempt.m_busy = m_busy;
    emit busyChanged(true);
    return attempt;
}

void Button::endAttempt()
{
    if (m_busy->spinner)
        m_busy->spinner->destroy();
    m_busy.reset();
    repaint();
    emit busyChanged(false);
}

void Button::onActivated()
{
    if (m_busy && !m_busy->time.clock())
        m_busy->time.setClock(&scene()->clock());
    Clickable::onActivated();
}

void Button::paint(Painter &painter) const
{
    if (m_busy)
        painter.box(rect(), look(face()));
    else
        Clickable::paint(painter);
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
    // For good: the result may arrive before this finger lifts.
    if (m_busy)
        event.canClick = false;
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
    emit clicked();
}

void Button::onClick(PointerEvent &event)
{
    if (event.button != PointerButton::Left || m_pressIsSpent || m_busy || !isInteractable())
        return;
    const bool completesPair =
        std::exchange(m_lastClickCount, event.clickCount) + 1 == event.clickCount
        && event.clickCount % 2 == 0;
    if (completesPair && isSignalConnected(QMetaMethod::fromSignal(&Button::doubleClicked)))
        emit doubleClicked();
    else
        click();
}

void Button::onHoldStarted(PointerEvent &event)
{
    m_pressIsSpent = isBusy();
    if (event.clickCount == 1)
        m_lastClickCount = 0;
    if (!event.canClick || m_busy)
        return;

    static const QMetaMethod longPress = QMetaMethod::fromSignal(&Button::longPressed);
    if (m_autoRepeat) {
        m_holdTimer.startRepeating(m_autoRepeat->delay, m_autoRepeat->interval, [this] {
            m_pressIsSpent = true;
            click();
        });
    } else if (isSignalConnected(longPress)) {
        m_holdTimer.start(m_longPressTime, [this] {
            m_pressIsSpent = true;
            emit longPressed();
        });
    }
}

} // namespace tactus
