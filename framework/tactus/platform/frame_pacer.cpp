#include <tactus/platform/frame_pacer.h>

namespace tactus {

bool FramePacer::admitFrame()
{
    const Duration wait = m_nextFrame - m_clock.now();
    if (wait <= Duration()) {
        m_wait.stop();
        return true;
    }
    if (!m_wait.isRunning())
        m_wait.start(wait, [] {});
    return false;
}

void FramePacer::noteFrame()
{
    m_wait.stop();
    m_nextFrame = m_clock.nextFrame();
    if (m_lastInput && !std::exchange(m_lastInput->awaitsItsFrame, false))
        m_lastInput->framesLasted = m_clock.now() - m_lastInput->arrival;
}

void FramePacer::noteInput(Duration time, Duration arrival)
{
    // Timestamps are whole milliseconds, so round down: 16 ms must count as one refresh at 60 Hz.
    const Duration refresh = std::chrono::floor<std::chrono::milliseconds>(m_clock.frameInterval());
    if (!m_lastInput || time - m_lastInput->time - m_lastInput->framesLasted >= refresh)
        m_nextFrame = {};
    m_lastInput = {time, arrival, m_nextFrame == Duration()};
}

} // namespace tactus
