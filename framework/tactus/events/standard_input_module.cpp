#include <tactus/events/standard_input_module.h>

#include <tactus/events/focus.h>

namespace tactus {
namespace {

constexpr std::array kButtons{PointerButton::Left, PointerButton::Right, PointerButton::Middle};

} // namespace

void StandardInputModule::process()
{
    Event update;
    events().send(events().selected(), EventType::UpdateSelected, update);

    const InputSource &input = events().input();
    if (!input.touches().empty() || !input.fingersDown().empty())
        processFingers();
    else if (input.mouse() && events().isListening())
        processMouse(*input.mouse());

    m_keysWereWithheld = update.used || !events().isNavigationEnabled();
    if (!m_keysWereWithheld && events().isListening())
        events().focus().navigator().process();
}

std::optional<Duration> StandardInputModule::nextUpdateTime() const
{
    return m_keysWereWithheld ? std::nullopt : events().focus().navigator().nextRepeat();
}

void StandardInputModule::onCancelling(Pointer &pointer)
{
    if (pointer.data().isFinger())
        m_fingerClicks = {};
}

void StandardInputModule::processFingers()
{
    for (const PointerButton button : kButtons) {
        if (Pointer *mouse = findPointer(pointerIdOf(button)))
            cancel(*mouse);
    }
    const InputSource &input = events().input();
    for (const Touch &touch : input.touches())
        processTouch(touch);
    // What lies under a resting finger can change too.
    for (const Touch &finger : input.fingersDown()) {
        if (std::ranges::count(input.touches(), finger.id, &Touch::id) == 0)
            processTouch({finger.id, Touch::Phase::Moved, finger.position});
    }
}

void StandardInputModule::processTouch(const Touch &touch)
{
    const bool begins = touch.phase == Touch::Phase::Began;
    Pointer *live = findPointer(touch.id);
    if (live && (begins || live->isCancelPending() || touch.phase == Touch::Phase::Cancelled))
        cancel(*std::exchange(live, nullptr));
    if ((!live && !begins) || !events().isListening())
        return;

    const Hit hit = events().raycast(touch.position);
    Pointer &finger = pointer(touch.id);
    finger.locate(touch.position, touch.position - finger.data().position, hit,
                  events().input().time());
    if (touch.phase == Touch::Phase::Ended) {
        finger.release();
        finger.exitAll();
        m_fingerClicks = finger.clickMemory();
        removePointer(finger);
        return;
    }
    if (begins) {
        finger.clickMemory() = m_fingerClicks;
        finger.press(touch.isBounce);
    }
    hoverAndDrag(finger);
}

void StandardInputModule::processMouse(const Mouse &mouse)
{
    const QPointF position = mouse.isLocked ? Mouse::kOutside : mouse.position;
    const QPointF delta =
        mouse.isLocked ? QPointF() : position - m_mousePosition.value_or(position);
    m_mousePosition = position;
    const Hit hit = mouse.isLocked ? Hit() : events().raycast(position);

    for (const PointerButton which : kButtons) {
        const Mouse::Button &change = mouse.buttons[size_t(which)];
        Pointer &button = pointer(pointerIdOf(which));
        if (which != PointerButton::Left && !button.isPressed() && !change.wentDown)
            continue;
        button.locate(position, delta, hit, events().input().time());
        if (events().isListening())
            processButton(button, change);
    }
    if (!mouse.wheel.isNull() && events().isListening())
        pointer(pointerIdOf(PointerButton::Left)).scroll(mouse.wheel);
}

void StandardInputModule::processButton(Pointer &button, const Mouse::Button &change)
{
    if (button.isPressed() && (change.wentDown || change.wasCancelled))
        cancel(button);
    if (change.wentDown)
        button.press(change.isBounce);
    if (change.wentUp) {
        button.release();
        const PointerEvent &data = button.data();
        if (data.button == PointerButton::Left && data.hit.node != data.hoverTarget) {
            button.hover(nullptr);
            button.hover(data.hit.node);
        }
    }
    hoverAndDrag(button);
}

void StandardInputModule::hoverAndDrag(Pointer &pointer)
{
    const bool isLocked = isCursorLocked();
    if (pointer.data().button == PointerButton::Left)
        pointer.hover(isLocked ? nullptr : pointer.data().hit.node.data());
    if (!isLocked)
        pointer.drag();
}

bool StandardInputModule::isCursorLocked() const
{
    const std::optional<Mouse> &mouse = events().input().mouse();
    return mouse && mouse->isLocked;
}

} // namespace tactus
