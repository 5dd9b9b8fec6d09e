#pragma once

#include <tactus/scene/node.h>

namespace tactus {

/// The parts of a scene that ignore taps for the moment, because something has just appeared there.
/// `EventSystem::guardTaps` describes the rule.
class TapGuards {
public:
    explicit TapGuards(Clock &clock) : m_time(&clock) { }

    /// Guards `root` and the nodes below it for `time`. With an `area`, only that part of the scene
    /// is guarded.
    void add(const Node &root, std::optional<QRectF> area, Duration time);
    /// Drops the guards whose time is up, or whose root is no longer active.
    void dropExpired();
    /// Whether a tap on `node` is ignored. For a key, leave out `point`; guards that have an area
    /// then do not apply.
    bool covers(const Node &node, std::optional<QPointF> point) const;

private:
    struct Guard {
        QPointer<const Node> root;
        std::optional<QRectF> area;
        Duration end;
    };

    std::vector<Guard> m_guards;
    TimeScope m_time;
    Timer m_frames{m_time};
};

} // namespace tactus
