#include <tactus/platform/replayer.h>

#include <tactus/core/logging.h>
#include <tactus/platform/window.h>
#include <tactus/scene/secret_entry.h>

namespace tactus {

Replayer::Replayer(Window &window) : m_window(window), m_time(&window.clock()) { }

void Replayer::start(Recording recording)
{
    m_recording = std::move(recording);
    m_next = 0;
    m_due = m_window.clock().now();
    m_isWaitingForSecret = false;
    m_window.addFilterFirst(*this);
    if (!m_recording.steps.empty() && m_recording.steps.front().delay == Duration())
        playNext();
    else
        scheduleNext();
}

void Replayer::filter(const InputEvent &event)
{
    // Real and replayed events share one timeline, which must never go backwards.
    InputEvent timed = event;
    m_lastEventTime = timed.time = std::max(event.time, m_lastEventTime);
    pass(timed);
}

void Replayer::scheduleNext()
{
    if (m_next == m_recording.steps.size()) {
        m_timer.stop();
        return emit finished();
    }
    m_due += m_recording.steps[m_next].delay;
    m_timer.start(std::max(m_due - m_window.clock().now(), Duration()), [this] { playNext(); });
}

void Replayer::playNext()
{
    const QSize recorded = m_recording.windowSize;
    if (m_next == 0 && recorded.isValid() && recorded != m_window.size()) {
        qCWarning(logGeneral, "The recording is of a %d x %d window, but this one is %d x %d",
                  recorded.width(), recorded.height(), m_window.width(), m_window.height());
    }
    const Recording::Step &step = m_recording.steps[m_next++];
    if (step.isSecret) {
        qCInfo(logGeneral, "The recording leaves out a password or PIN here. Enter it to go on.");
        return awaitSecret();
    }
    // A handler may delete the replayer. Unlike a node, it would be freed at once.
    const QPointer<Replayer> replayer(this);
    if (std::optional<InputEvent> event = step.event) {
        event->time = m_due;
        event->device = ~event->device; // This keeps replayed devices distinct from real ones.
        filter(*event);
    }
    if (replayer)
        scheduleNext();
}

void Replayer::awaitSecret()
{
    m_isWaitingForSecret = isEnteringSecret(m_window.scene());
    if (m_isWaitingForSecret)
        return m_timer.start(50ms, [this] { awaitSecret(); });
    m_due = m_window.clock().now();
    scheduleNext();
}

} // namespace tactus
