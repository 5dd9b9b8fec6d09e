#include <tactus/kiosk/contact_log.h>

#include <QLoggingCategory>

namespace tactus {
namespace {

Q_LOGGING_CATEGORY(logContacts, "tactus.contacts", QtInfoMsg)

} // namespace

void ContactLog::filter(const InputEvent &event)
{
    if (logContacts().isDebugEnabled()) {
        m_down.dropEnded(event);
        if (event.isPress() && event.button == PointerButton::Left) {
            m_down.put(event, true);
            ++m_presses;
            m_peak = std::max(m_peak, m_down.size());
            report();
        }
        m_nextLook.start({}, [this] { report(); }); // Once the event system has had the event.
    }
    pass(event);
}

void ContactLog::report()
{
    int held = 0;
    if (const InputModule *module = m_window.events().activeModule())
        held = int(std::ranges::count_if(module->pointers(), &Pointer::isPressed));
    const QString line = QString::asprintf("presses=%d peak=%d down=%d held=%d", m_presses, m_peak,
                                           m_down.size(), held);
    if (std::exchange(m_lastLine, line) != line)
        qCDebug(logContacts, "%s", qPrintable(line));
    if (held > 0) // It may be cancelled without any input.
        m_nextLook.start(250ms, [this] { report(); });
}

} // namespace tactus
