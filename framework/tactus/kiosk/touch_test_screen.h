#pragma once

#include <tactus/kiosk/service_screen.h>
#include <tactus/platform/window.h>

namespace tactus {

class Label;

/// Helps staff find dead areas and phantom touches. It draws a ring around each finger, and tints
/// the grid cells that have been touched. It closes by its button, by Escape, or a minute after the
/// last press.
class TouchTestScreen : public ServiceScreen, private InputFilter {
    Q_OBJECT

public:
    explicit TouchTestScreen(Window &window);

private:
    class Marks;

    void filter(const InputEvent &event) override;
    void showCounts();

    Window &m_window;
    Marks &m_marks;
    Label *m_counts = nullptr;
    int m_peak = 0;
    Timer m_timeout = makeTimer();
};

} // namespace tactus
