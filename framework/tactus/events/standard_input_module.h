#pragma once

#include <tactus/events/input_module.h>
#include <tactus/events/input_source.h>
#include <tactus/events/key_navigator.h>

namespace tactus {

/// Reads the event system's input source: fingers, or the mouse while there are none; then keys.
class StandardInputModule : public InputModule {
public:
    explicit StandardInputModule(EventSystem &events) : InputModule(events), m_keys(events) { }

    std::optional<Duration> nextUpdateTime() const override;

protected:
    void process() override;
    void onActivated() override { m_mousePosition.reset(); }
    void onCancelling(Pointer &pointer) override;

private:
    void processFingers();
    void processTouch(const Touch &touch);
    void processMouse(const Mouse &mouse);
    void processButton(Pointer &button, const Mouse::Button &change);
    void hoverAndDrag(Pointer &pointer);
    bool isCursorLocked() const;

    KeyNavigator m_keys;
    ClickMemory m_fingerClicks; // A double tap may well use two ids.
    std::optional<QPointF> m_mousePosition;
    bool m_keysWereWithheld = false;
};

} // namespace tactus
