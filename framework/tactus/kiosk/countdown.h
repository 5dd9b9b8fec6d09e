#pragma once

#include <tactus/widgets/label.h>

namespace tactus {

/// A label that counts down in seconds on the scene's clock.
class Countdown : public Label {
    Q_OBJECT

public:
    Countdown() { setVariant("countdown"); }

    /// Starts counting down from `time`. A countdown that is already running starts again.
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
