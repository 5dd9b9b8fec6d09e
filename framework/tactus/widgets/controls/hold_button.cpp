#include <tactus/widgets/controls/hold_button.h>

#include <tactus/widgets/controls/axis.h>

namespace tactus {
namespace {

constexpr Duration kShortestHold = 100ms;
/// A second press sooner than this is a tremor, not a decision.
constexpr Duration kDoubleStrikeTime = 500ms;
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
        m_progress.runTo(1, m_holdTime, [this] { emit confirmed(); });
}

void HoldButton::activate()
{
    if (isPressed())
        return;
    if (isArmed()) {
        confirmIfArmedFor(kDoubleStrikeTime);
    } else {
        m_armed.start(kArmedTime, [this] { relayout(); });
        relayout();
    }
}

void HoldButton::onKey(KeyEvent &event)
{
    // No event tells of a key's release, but its repeats prove that it is still down.
    if (isArmed() && event.isRepeat && isSubmitKey(event.key))
        confirmIfArmedFor(m_holdTime);
}

void HoldButton::confirmIfArmedFor(Duration time)
{
    if (m_armed.elapsed() >= time) {
        disarm();
        TACTUS_EMIT(confirmed());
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
    relayout(); // It may have been armed, and its timer has stopped.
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
        // The whole button again in other colours, so that the caption reads on both sides.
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
