#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/settings.h>
#include <tactus/platform/input_filter.h>

namespace tactus {

/// Takes what a barcode scanner types out of the keys.
///
/// A character is held back for as long as the run that it belongs to is fast enough to become a
/// scan: one key interval for a typist. The run is then reported as a code, or passed on as it was.
/// Pace is read from the events' own times, so a stall in the program neither splits a scan nor
/// makes one of typing.
class TACTUS_EXPORT Scanner : public InputFilter {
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
    bool isPrelude(const InputEvent &key) const;
    QString characterOf(const InputEvent &key) const;
    bool isScan() const { return m_code.size() >= m_settings.minLength; }
    void hold(const InputEvent &key);

    /// How long after the last key the next may come.
    Duration patience() const;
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
    Duration m_runTime{}; ///< From its first character to its last.
    Duration m_lastKeyTime{}; ///< By the events.
    TimeScope m_time{&m_clock};
    Timer m_silence{m_time};
};

} // namespace tactus
