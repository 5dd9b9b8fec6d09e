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

bool submits(const KeyEvent &event)
{
    return event.key == Qt::Key_Return || event.key == Qt::Key_Enter || event.key == Qt::Key_Space
        || event.key == Qt::Key_Select;
}

bool cancels(const KeyEvent &event)
{
    return event.key == Qt::Key_Escape || event.key == Qt::Key_Back;
}

} // namespace tactus
