#include "oven.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace {

constexpr double kRoomTemperature = 20;
/// How far above the room full power would take the oven in the end.
constexpr double kFullHeat = 420;
/// Each degree below the setpoint adds this share of full power.
constexpr double kGain = 0.03;

} // namespace

Oven::Oven()
{
    const auto sendSetpoint = [this] {
        const std::scoped_lock lock(m_mutex);
        m_commands.setpoint = setpoint;
    };
    m_setpointNotifier = setpoint.addNotifier(sendSetpoint);
    sendSetpoint();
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

void Oven::start()
{
    const std::scoped_lock lock(m_mutex);
    m_commands.isRunning = true;
    m_commands.jog = Jog::Off;
}

void Oven::stop()
{
    const std::scoped_lock lock(m_mutex);
    m_commands.isRunning = false;
    m_commands.jog = Jog::Off;
}

void Oven::jog(Jog way)
{
    const std::scoped_lock lock(m_mutex);
    m_commands.jog = m_commands.isRunning ? Jog::Off : way;
}

void Oven::toggleFan()
{
    const std::scoped_lock lock(m_mutex);
    m_commands.isFanOn = !m_commands.isFanOn;
}

void Oven::step(std::chrono::duration<double> time)
{
    const Commands now = [this] {
        const std::scoped_lock lock(m_mutex);
        return m_commands;
    }();
    const auto approach = [time](double &value, double target, std::chrono::seconds lag) {
        value += (target - value) * std::min(1.0, time / lag);
    };

    const double demand =
        (now.setpoint - kRoomTemperature) / kFullHeat + (now.setpoint - m_temperature) * kGain;
    const double power = now.isRunning ? std::clamp(demand, 0.0, 1.0) : 0;
    approach(m_heaterHeat, power * kFullHeat, 5s);
    approach(m_temperature, kRoomTemperature + m_heaterHeat, now.isFanOn ? 30s : 60s);
    if (now.isRunning)
        approach(m_browning, std::clamp((m_temperature - 150) / 130, 0.0, 1.0), 4s);

    temperature.post(m_temperature);
    heaterPower.post(100 * power);
    beltSpeed.post(now.isRunning ? kBakingSpeed : kJogSpeed * int(now.jog));
    browning.post(m_browning);
    isRunning.post(now.isRunning);
    isFanOn.post(now.isFanOn);
}
