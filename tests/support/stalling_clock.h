#pragma once

#include <tactus/core/clock.h>

#include <algorithm>

namespace suite {

/// Time that can pass without the program noticing.
class StallingClock : public tactus::Clock {
public:
    tactus::Duration now() const override { return m_now; }
    void stall(tactus::Duration span) { m_now += span; }
    void run(tactus::Duration span)
    {
        const tactus::Duration end = m_now + span;
        do {
            m_now = std::clamp(nextDeadline().value_or(end), m_now, end);
            fireDueTimers();
        } while (m_now < end);
    }

private:
    tactus::Duration m_now{};
};

} // namespace suite
