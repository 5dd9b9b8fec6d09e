#pragma once

#include <tactus/core/export.h>
#include <tactus/core/timer.h>
#include <tactus/platform/input_filter.h>
#include <tactus/platform/recording.h>

namespace tactus {

class Window;

/// Plays a recording into a window, on the window's clock and through its other filters. Real input
/// keeps working. Where the recording leaves out a password or PIN, playback waits until someone
/// has entered it.
class TACTUS_EXPORT Replayer final : public QObject, public InputFilter {
    Q_OBJECT

public:
    /// `window` must outlive the Replayer.
    explicit Replayer(Window &window);

    /// Starts playing. It logs a warning if the window's size differs from the recording's.
    void start(Recording recording);
    bool isPlaying() const { return m_timer.isRunning(); }
    bool isWaitingForSecret() const { return m_isWaitingForSecret; }

signals:
    void finished();

private:
    void filter(const InputEvent &event) override;
    void scheduleNext();
    void playNext();
    void awaitSecret();

    Window &m_window;
    Recording m_recording;
    size_t m_next = 0;
    Duration m_due{};
    Duration m_lastEventTime{};
    bool m_isWaitingForSecret = false;
    TimeScope m_time;
    Timer m_timer{m_time};
};

} // namespace tactus
