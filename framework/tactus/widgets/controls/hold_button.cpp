#include <tactus/widgets/controls/hold_button.h>

#include <tactus/widgets/controls/axis.h>

namespace tactus {
namespace {

constexpr Duration kShortestHold = 100ms;
/// A second press that comes sooner than this is ignored, because it is probably accidental.
constexpr Duration kDebounceTime = 500ms;
constexpr Duration kArmedTime = 20s;

} // namespace

HoldButton::HoldButton(Text text) : Clickable("hold", std::move(text)), KeyHandler(this)
{
    connect(this, &Selectable::stateChanged, this, [this](State now) {
        if (now != State::Selected)
            disarm();
    });
}

void HoldButton::setHoldTime(Duration time)
{
    if (!checkThread())
        return;
    m_holdTime = std::max(time, kShortestHold);
}

void HoldButton::onHoldStarted(PointerEvent &event)
{
    if (event.canClick)
        m_progress.runTo(1, m_holdTime, [this] { runAction([&] { emit confirmed(); }); });
}

void HoldButton::activate()
{
    if (isPressed())
        return;
    if (isArmed()) {
        confirmIfArmedFor(kDebounceTime);
    } else {
        m_armed.start(kArmedTime, [this] { relayout(); });
        relayout();
    }
}

void HoldButton::onKey(KeyEvent &event)
{
    // There is no event for a key's release, but auto-repeat shows that the key is still down.
    if (isArmed() && event.isRepeat && isSubmitKey(event.key))
        confirmIfArmedFor(m_holdTime);
}

void HoldButton::confirmIfArmedFor(Duration time)
{
    if (m_armed.elapsed() >= time) {
        disarm();
        // A second press is an action already, and a key that is held down is not.
        if (!runAction([&] { emit confirmed(); }))
            emit confirmed();
    }
}

void HoldButton::disarm()
{
    if (isArmed()) {
        m_armed.stop();
        relayout();
    }
}

void HoldButton::onDeactivated()
{
    relayout(); // Deactivation has disarmed the button, so its caption may have changed.
    Clickable::onDeactivated();
}

QString HoldButton::caption() const
{
    return isArmed() ? tr("Press again to confirm") : text();
}

void HoldButton::paint(Painter &painter) const
{
    Clickable::paint(painter);
    if (progress() > 0) {
        // Paint the whole button again in the fill colours, clipped to the progress. This keeps the
        // caption readable on both the filled and the unfilled part.
        const Style &filled = style("hold/fill");
        painter.setClip(mirrored(leadingPart(rect(), progress())));
        painter.box(rect(), filled);
        paintCaption(painter, rect(), filled);
        painter.setClip({});
    }
}

Semantics HoldButton::describe() const
{
    Semantics meaning = Clickable::describe();
    if (isArmed())
        meaning.value = caption();
    return meaning;
}

} // namespace tactus
