#include <tactus/widgets/pages/tap_guard.h>

namespace tactus {

void TapGuard::raise(Duration atLeast, Timer::Callback afterwards)
{
    m_node.setShieldsChildren(true);
    m_time.runTo(1, std::max(atLeast, kTime), [this, afterwards = std::move(afterwards)] {
        lower();
        afterwards();
    });
}

void TapGuard::lower()
{
    m_time.reset();
    m_node.setShieldsChildren(false);
}

} // namespace tactus
