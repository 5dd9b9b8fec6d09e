#pragma once

#include <tactus/events/event.h>

namespace tactus {

/// Keeps the second tap of a double tap from whatever has just appeared under the finger.
class TapGuard {
public:
    /// It depends on fingers and not on looks, so neither theme nor reduced motion shortens it.
    static constexpr Duration kTime = 350ms;

    explicit TapGuard(Node &node) : m_node(node) { }

    /// The node takes all hits on its children for `kTime`, or for `atLeast` if that is longer.
    void raise(Duration atLeast, Timer::Callback afterwards);
    /// At once, and with no callback.
    void lower();
    bool isUp() const { return m_node.shieldsChildren(); }

private:
    Node &m_node;
    // A tween, so that a screen counts as settled only once it takes taps.
    Tween m_time = m_node.makeTween(Timer::Callback());
};

} // namespace tactus
