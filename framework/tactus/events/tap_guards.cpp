#include <tactus/events/tap_guards.h>

namespace tactus {

void TapGuards::add(const Node &root, std::optional<QRectF> area, Duration time)
{
    const Duration now = m_time.clock()->now();
    m_guards.push_back({&root, area, timeAfter(now, time)});
    // A guard counts as an animation, so that a test's settle() waits until taps work again.
    const Duration lastEnd = std::ranges::max(m_guards, {}, &Guard::end).end;
    m_frames.startFrames([this] { dropExpired(); }, lastEnd - now);
}

void TapGuards::dropExpired()
{
    std::erase_if(m_guards, [this](const Guard &guard) {
        return !guard.root || !guard.root->isActive() || guard.end <= m_time.clock()->now();
    });
    if (m_guards.empty())
        m_frames.stop();
}

bool TapGuards::covers(const Node &node, std::optional<QPointF> point) const
{
    const auto applies = [&](const Guard &guard) {
        return guard.root && guard.root->contains(&node) && m_time.clock()->now() < guard.end
            && (!guard.area || (point && guard.area->contains(*point)));
    };
    return std::ranges::any_of(m_guards, applies)
        && !node.nearestGroupWith(&Group::alwaysAvailable);
}

} // namespace tactus
