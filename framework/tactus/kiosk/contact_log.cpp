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
        // The zero delay lets the event system handle the event before we report.
        m_nextReport.start({}, [this] { report(); });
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
    // A held pointer can be cancelled without any input, so we have to check again later.
    if (held > 0)
        m_nextReport.start(250ms, [this] { report(); });
}

} // namespace tactus
