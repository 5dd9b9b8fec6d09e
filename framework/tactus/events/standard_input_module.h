#pragma once

#include <tactus/core/export.h>
#include <tactus/events/input_module.h>
#include <tactus/events/input_source.h>

namespace tactus {

/// Reads the event system's input source. It handles the fingers, or the mouse if no finger is
/// down, and then the keys.
class TACTUS_EXPORT StandardInputModule : public InputModule {
public:
    using InputModule::InputModule;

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

    ClickMemory m_fingerClicks; // Fingers share this, since the two taps may have different ids.
    std::optional<QPointF> m_mousePosition;
    bool m_keysWereWithheld = false;
};

} // namespace tactus
