#pragma once

#include <tactus/kiosk/settings.h>
#include <tactus/platform/input_filter.h>

namespace tactus {

/// Takes what a barcode scanner types out of the keys.
///
/// A character is held back for as long as the run that it belongs to is fast enough to become a
/// scan: one key interval for a typist. The run is then reported as a code, or passed on as it was.
/// Pace is read from the events' times. Time in which the program was not listening does not count,
/// since libinput stamps events only as they are read.
class Scanner : public InputFilter {
public:
    /// Longer runs are dropped. No two-dimensional code holds more.
    static constexpr int kMaxLength = 8000;

    Scanner(Clock &clock, const ScannerSettings &settings,
            std::function<void(const QString &)> onScan);

private:
    enum class Phase : quint8 {
        Idle,
        Run,
        Tail, ///< After a scan's Enter or Tab, where the LF of a CR LF may follow.
    };

    void filter(const InputEvent &event) override;
    void onKeyDown(const InputEvent &key);
    QString characterOf(const InputEvent &key) const;
    bool isScan() const { return m_code.size() >= m_settings.minLength; }
    void hold(const InputEvent &key);

    /// How long after the last key the next may come.
    Duration patience() const;
    bool comesInTime(const InputEvent &key);
    void waitAfter(const InputEvent &key);
    void onSilence(Duration due, int looks);
    void finish();
    void settleRun();

    Clock &m_clock;
    ScannerSettings m_settings;
    std::function<void(const QString &)> m_onScan;
    Phase m_phase = Phase::Idle;
    std::vector<InputEvent> m_held;
    QString m_code;
    Duration m_runTime{}; ///< From its first character to its last, less stalls.
    Duration m_lastKeyTime{}; ///< By the events.
    Duration m_lastArrival{}; ///< By the clock.
    std::optional<Duration> m_stallEnd; ///< When the timer was first seen to be late.
    TimeScope m_time{&m_clock};
    Timer m_silence{m_time};
};

} // namespace tactus
