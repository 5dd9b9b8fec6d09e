#pragma once

#include <tactus/kiosk/calibration.h>
#include <tactus/kiosk/contact_map.h>
#include <tactus/kiosk/service_screen.h>

namespace tactus {

/// Takes a touch on each of five targets, then the panel's size from a bank card. The result is
/// on trial until its Save button has been hit through it: closing in any other way, or doing
/// nothing for `kTimeout`, brings the earlier calibration back.
class CalibrationScreen : public ServiceScreen, private InputFilter {
    Q_OBJECT

public:
    static constexpr Duration kTimeout = 30s;

    CalibrationScreen(Window &window, TouchCorrection &correction, bool asksForSize);

signals:
    void accepted(const tactus::Calibration &calibration);

private:
    class Target;
    class CardBar;

    void filter(const InputEvent &event) override;
    void collect(const InputEvent &event);
    void startTargets(const Text &text);
    void showTarget();
    void startTrial();
    void addCardControls(Column &page);
    void accept();
    void keepOpen();
    bool isCollecting() const;

    Window &m_window;
    TouchCorrection &m_correction;
    Calibration m_earlier;
    bool m_asksForSize;
    Target &m_target;
    QPointer<Node> m_bar;
    std::vector<Calibration::Sample> m_samples;
    ContactMap<Duration> m_presses; ///< When each began.
    std::optional<Duration> m_lastSampleTime;
    int m_tries = 0;
    bool m_isMouse = false;
    Timer m_timeout = makeTimer();
};

} // namespace tactus
