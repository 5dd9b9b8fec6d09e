#pragma once

#include <tactus/kiosk/calibration.h>
#include <tactus/kiosk/contact_map.h>
#include <tactus/kiosk/service_screen.h>

namespace tactus {

/// Calibrates the touchscreen. The user touches five targets, and may then measure the panel
/// against a bank card. The new calibration is applied on trial, and is kept only if the user can
/// tap Save with it. Closing the screen in any other way, or doing nothing for `kTimeout`, restores
/// the previous calibration.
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
    ContactMap<Duration> m_presses; ///< The time at which each press began.
    std::optional<Duration> m_lastSampleTime;
    int m_tries = 0;
    bool m_isMouse = false;
    Timer m_timeout = makeTimer();
};

} // namespace tactus
