#pragma once

#include <tactus/core/feed.h>

#include <QProperty>

#include <mutex>
#include <thread>

/// The controller of a conveyor oven, and a simulation of the oven. It stands where a real panel
/// would talk to a PLC: commands go to its thread under a lock, and readings come back in feeds.
class Oven {
public:
    static constexpr int kTooHot = 250;
    static constexpr double kBakingSpeed = 1.2;
    static constexpr double kJogSpeed = 0.4;

    enum class Jog { Back = -1, Off = 0, Forward = 1 };

    Oven();

    /// Starts the thread that runs the oven in real time, a thousand steps a second.
    void switchOn();
    /// Simulates `time`, and posts the readings. A test calls this in place of `switchOn`.
    void step(std::chrono::duration<double> time);

    /// Starts the heaters and the belt.
    void start();
    /// Stops the heaters and the belt, and ends a jog.
    void stop();
    /// Moves the belt slowly, while the oven is stopped.
    void jog(Jog way);
    void toggleFan();

    QProperty<int> setpoint{220}; ///< In °C.

    tactus::Feed<double> temperature{kSilence}; ///< In °C.
    tactus::Feed<double> heaterPower{kSilence}; ///< In percent.
    tactus::Feed<double> beltSpeed{kSilence}; ///< In metres a minute. Backwards is negative.
    tactus::Feed<double> browning{kSilence}; ///< The crust, from 0 for dough to 1 for burnt.
    tactus::Feed<bool> isRunning{kSilence};
    tactus::Feed<bool> isFanOn{kSilence};

private:
    /// Readings are stale when the controller has said nothing for this long.
    static constexpr std::chrono::seconds kSilence{1};

    struct Commands {
        int setpoint = 0;
        bool isRunning = false;
        bool isFanOn = true;
        Jog jog = Jog::Off;
    };

    std::mutex m_mutex;
    Commands m_commands; ///< Guarded by `m_mutex`.
    QPropertyNotifier m_setpointNotifier;

    // Only `step` uses these.
    double m_heaterHeat = 0;
    double m_temperature = 20;
    double m_browning = 0;

    std::jthread m_thread; ///< This is last, so that it ends before anything that it uses.
};
