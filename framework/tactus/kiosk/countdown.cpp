#include <tactus/kiosk/countdown.h>

#include <tactus/core/language.h>

namespace tactus {

void Countdown::start(Duration time)
{
    m_time = time;
    m_end.start(time, [this] {
        m_tick.stop();
        emit finished();
    });
    m_tick.startRepeating(1s, 1s, [this] { showSeconds(); });
    showSeconds();
}

void Countdown::showSeconds()
{
    const auto left = std::chrono::ceil<std::chrono::seconds>(m_time - m_end.elapsed());
    setText(currentLocale().toString(qint64(left.count())));
}

} // namespace tactus
