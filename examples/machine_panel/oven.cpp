#include "oven.h"

using namespace std::chrono_literals;

constexpr double kRoomTemperature = 20;
constexpr double kFullHeat = 420; ///< How far above the room full power would take the oven.
constexpr double kGain = 0.03; ///< Each degree below the setpoint adds this share of full power.

Oven::Oven(QDateTime now) : m_now(std::move(now))
{
    m_sender = m_edited.addNotifier([this] {
        const std::scoped_lock lock(m_mutex);
        m_settings = m_edited;
    });
    m_edited.setBinding([this] {
        return Settings{setpoint,    alarmLimit,  bakingSpeed, wantsFan,
                        isScheduled, preheatTime, stopTime};
    });
}

void Oven::switchOn()
{
    m_thread = std::jthread([this](const std::stop_token &stop) {
        for (auto next = std::chrono::steady_clock::now(); !stop.stop_requested();) {
            step(1ms);
            std::this_thread::sleep_until(next += 1ms);
        }
    });
}

void Oven::setMode(Mode wanted)
{
    const std::scoped_lock lock(m_mutex);
    m_mode = wanted;
    m_jog = Jog::Off;
}

void Oven::jog(Jog way)
{
    const std::scoped_lock lock(m_mutex);
    m_jog = m_mode == Mode::Running ? Jog::Off : way;
}

void Oven::step(std::chrono::milliseconds time)
{
    const std::scoped_lock lock(m_mutex);
    const QTime before = std::exchange(m_now, m_now.addMSecs(time.count())).time();
    const auto isDue = [&](QTime at) {
        return m_settings.isScheduled
            && at.addMSecs(-before.msecsSinceStartOfDay() - 1).msecsSinceStartOfDay()
            < time.count();
    };
    if (isDue(m_settings.preheatTime) && m_mode == Mode::Stopped)
        m_mode = Mode::Preheating;
    if (isDue(m_settings.stopTime))
        m_mode = Mode::Stopped;

    const auto approach = [time](double &value, double target, std::chrono::duration<double> lag) {
        value += (target - value) * std::min(1.0, time / lag);
    };
    const double demand = (m_settings.setpoint - kRoomTemperature) / kFullHeat
        + (m_settings.setpoint - m_temperature) * kGain;
    const double power = m_mode == Mode::Stopped ? 0 : std::clamp(demand, 0.0, 1.0);
    approach(m_heaterHeat, power * kFullHeat, 5s);
    approach(m_temperature, kRoomTemperature + m_heaterHeat, m_settings.wantsFan ? 30s : 60s);
    if (m_mode == Mode::Running)
        approach(m_browning, std::clamp((m_temperature - 150) / 130, 0.0, 1.0), 4s);

    const std::array isAlarmed{m_temperature >= m_settings.alarmLimit,
                               m_mode == Mode::Running && !m_settings.wantsFan};
    for (const size_t i : {0, 1}) {
        if (isAlarmed[i] && !m_isAlarmed[i])
            emit alarmRaised(m_now, i == 0 ? tr("Too hot") : tr("The fan is off"),
                             qRound(m_temperature));
    }
    m_isAlarmed = isAlarmed;

    temperature.post(m_temperature);
    heaterPower.post(100 * power);
    beltSpeed.post(m_mode == Mode::Running ? m_settings.bakingSpeed : kJogSpeed * int(m_jog));
    browning.post(m_browning);
    mode.post(m_mode);
}
