#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/settings.h>
#include <tactus/platform/input_filter.h>

namespace tactus {

/// Separates the input of a barcode scanner, which acts as a keyboard, from human typing.
///
/// It holds characters back while they arrive fast enough to be a scan, which delays ordinary
/// typing by one key interval. It then either reports the run of keys as a code, or passes the keys
/// on unchanged. Speed is judged by the events' timestamps, so a stall in the program neither
/// splits a scan nor turns typing into one.
class TACTUS_EXPORT Scanner : public InputFilter {
public:
    /// A longer scan is dropped. No two-dimensional barcode holds more characters than this.
    static constexpr int kMaxLength = 8000;

    Scanner(Clock &clock, const ScannerSettings &settings,
            std::function<void(const QString &)> onScan);

private:
    enum class Phase : quint8 {
        Idle,
        Run,
        Tail, ///< A scan has ended with Enter or Tab, and the LF of a CR LF may still follow.
    };

    void filter(const InputEvent &event) override;
    void onKeyDown(const InputEvent &key);
    bool isModifierOrDeadKey(const InputEvent &key) const;
    QString characterOf(const InputEvent &key) const;
    bool isScan() const { return m_code.size() >= m_settings.minLength; }
    void hold(const InputEvent &key);

    /// Returns how long to wait for the next key before the current run ends.
    Duration longestKeyGap() const;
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
    Duration m_runTime{}; ///< The time from the run's first character to its latest.
    Duration m_lastKeyTime{}; ///< The timestamp of the latest key event.
    TimeScope m_time{&m_clock};
    Timer m_silence{m_time};
};

} // namespace tactus
