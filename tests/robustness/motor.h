#pragma once

#include <tactus/widgets/selectable.h>

namespace suite {

/// Runs a motor for as long as it is held.
class MotorButton : public tactus::Selectable {
public:
    explicit MotorButton(bool &isRunning) : m_isRunning(isRunning) { }

private:
    void onHoldStarted(tactus::PointerEvent &event) override
    {
        m_isRunning = true;
        event.allowRest(tactus::Duration::max());
    }
    void onHoldEnded() override { m_isRunning = false; }

    bool &m_isRunning;
};

} // namespace suite
