#pragma once

#include <tactus/kiosk/contact_map.h>
#include <tactus/platform/window.h>

namespace tactus {

/// A diagnostic filter for finding stuck touches. When debug output is on for "tactus.contacts", it
/// logs how many presses have reached the window and how many pointers the event system still
/// holds. It never logs positions.
class ContactLog : public InputFilter {
public:
    explicit ContactLog(Window &window) : m_window(window), m_time(&window.clock()) { }

private:
    void filter(const InputEvent &event) override;
    void report();

    Window &m_window;
    ContactMap<bool> m_down;
    int m_presses = 0;
    int m_peak = 0;
    QString m_lastLine;
    TimeScope m_time;
    Timer m_nextReport{m_time};
};

} // namespace tactus
