#pragma once

#include <tactus/core/timer.h>

namespace tactus {

/// Limits a window to one frame per refresh of its display, however fast things change.
///
/// The first frame after a pause is never delayed. For input, the pause is measured by the events'
/// own timestamps, so a tap that waited in a queue is answered as promptly as one that did not.
class FramePacer {
public:
    explicit FramePacer(Clock &clock) : m_clock(clock) { }

    /// Returns whether a frame may be painted now. If not, a timer wakes the event loop at the
    /// next refresh, so that the window can ask again.
    bool admitFrame();
    void noteFrame();
    /// Records an input event. `time` is the event's timestamp, and `arrival` is the clock's time.
    void noteInput(Duration time, Duration arrival);

private:
    struct Input {
        Duration time;
        Duration arrival;
        /// True if this input ended a pause, and the frame that answers it has not been painted
        /// yet.
        bool awaitsItsFrame;
        /// The time from this input's arrival to the latest frame, not counting a frame that
        /// answered it at once. The pause before the next input is measured from the end of this
        /// time.
        Duration framesLasted{};
    };

    Clock &m_clock;
    Duration m_nextFrame{};
    std::optional<Input> m_lastInput;
    TimeScope m_time{&m_clock};
    Timer m_wait{m_time};
};

} // namespace tactus
