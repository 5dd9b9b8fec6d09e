#pragma once

#include <tactus/core/feed.h>

#include <QDateTime>
#include <QProperty>

#include <mutex>
#include <thread>

/// The controller of a conveyor oven, and a simulation of the oven. It stands where a real panel
/// would talk to a PLC: commands go to its thread under a lock, and readings come back in feeds.
class Oven : public QObject {
    Q_OBJECT

public:
    static constexpr double kJogSpeed = 0.4;
    enum class Mode { Stopped, Preheating, Running };
    enum class Jog { Back = -1, Off = 0, Forward = 1 };

    /// `now` sets the controller's own clock.
    explicit Oven(QDateTime now);

    /// Starts the thread that runs the oven in real time, a thousand steps a second.
    void switchOn();
    /// Simulates `time`, and posts the readings. A test calls this in place of `switchOn`.
    void step(std::chrono::milliseconds time);

    /// Starts or stops the heaters and the belt, and ends a jog.
    void setMode(Mode wanted);
    /// Moves the belt slowly, unless the oven is running.
    void jog(Jog way);

    QProperty<int> setpoint{220}; ///< In °C.
    QProperty<int> alarmLimit{250}; ///< In °C.
    QProperty<double> bakingSpeed{1.2}; ///< In metres a minute.
    QProperty<bool> wantsFan{true};
    /// The schedule heats the oven, and stops it. Only a person ever starts the belt.
    QProperty<bool> isScheduled{false};
    QProperty<QTime> preheatTime{QTime(4, 30)};
    QProperty<QTime> stopTime{QTime(13, 0)};

    tactus::Feed<double> temperature{kSilence}; ///< In °C.
    tactus::Feed<double> heaterPower{kSilence}; ///< In percent.
    tactus::Feed<double> beltSpeed{kSilence}; ///< In metres a minute. Backwards is negative.
    tactus::Feed<double> browning{kSilence}; ///< The crust, from 0 for dough to 1 for burnt.
    tactus::Feed<Mode> mode{kSilence};

signals:
    /// A feed may drop a value, so each alarm comes as a signal, from the controller's thread.
    void alarmRaised(const QDateTime &time, const QString &message, int temperature);

private:
    /// Readings are stale when the controller has said nothing for this long.
    static constexpr std::chrono::seconds kSilence{1};

    struct Settings {
        int setpoint, alarmLimit;
        double bakingSpeed;
        bool wantsFan, isScheduled;
        QTime preheatTime, stopTime;
    };

    QProperty<Settings> m_edited;
    QPropertyNotifier m_sender;

    std::mutex m_mutex; ///< This guards the members below.
    Settings m_settings{};
    Mode m_mode = Mode::Stopped;
    Jog m_jog = Jog::Off;
    QDateTime m_now;
    double m_heaterHeat = 0;
    double m_temperature = 20;
    double m_browning = 0;
    std::array<bool, 2> m_isAlarmed{};

    std::jthread m_thread; ///< This is last, so that it ends before anything that it uses.
};
