#pragma once

#include <tactus/kiosk/contact_map.h>
#include <tactus/platform/window.h>

namespace tactus {

/// With debug output on for "tactus.contacts", logs how many contacts have reached a window, and
/// how many pointers its event system holds. It never logs where they were.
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
    Timer m_nextLook{m_time};
};

} // namespace tactus
