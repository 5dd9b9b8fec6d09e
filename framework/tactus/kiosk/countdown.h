#pragma once

#include <tactus/widgets/label.h>

namespace tactus {

/// Shows the seconds that are left until a time, on the scene's clock.
class Countdown : public Label {
    Q_OBJECT

public:
    Countdown() { setVariant("countdown"); }

    /// From the beginning, if it is running.
    void start(Duration time);

signals:
    void finished();

private:
    void showSeconds();

    Timer m_end = makeTimer();
    Timer m_tick = makeTimer();
    Duration m_time{};
};

} // namespace tactus
