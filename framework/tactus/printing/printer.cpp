#include <tactus/printing/printer.h>

#include <tactus/printing/spooler.h>

namespace tactus {

Printer::Printer(Clock &clock, const PrinterSettings &settings, const PrinterTimeouts &timeouts)
    : m_spooler(std::make_unique<detail::Spooler>(*this, clock, settings, nullptr, timeouts))
{
    check();
}

Printer::Printer(Clock &clock, const PrinterSettings &settings, PrintQueue &queue,
                 const PrinterTimeouts &timeouts)
    : m_spooler(std::make_unique<detail::Spooler>(*this, clock, settings, &queue, timeouts))
{
    check();
}

Printer::~Printer() = default;

const PrinterSettings &Printer::settings() const
{
    return m_spooler->settings;
}

void Printer::setSettings(const PrinterSettings &settings)
{
    if (std::exchange(m_spooler->settings, settings) != settings)
        check();
}

const PrinterStatus &Printer::status() const
{
    return m_spooler->status;
}

bool Printer::isBusy() const
{
    return m_spooler->isBusy();
}

void Printer::check()
{
    m_spooler->requestRun(true);
}

void Printer::printWaiting()
{
    m_spooler->requestRun(false);
}

void Printer::openDrawer()
{
    if (settings().hasDrawer())
        m_spooler->requestDrawer();
}

qint64 Printer::print(const Receipt &receipt, const QString &copyWord)
{
    printWaiting();
    return m_spooler->ownJobs.add({.receipt = receipt, .copyWord = copyWord});
}

const MemoryPrintQueue &Printer::jobs() const
{
    return m_spooler->ownJobs;
}

void Printer::retry(qint64 id)
{
    m_spooler->ownJobs.release(id);
    check();
}

void Printer::dismiss(qint64 id)
{
    if (m_spooler->isSendingOwn(id))
        return;
    const QList<PrintJob> waiting = jobs().waiting();
    m_spooler->ownJobs.remove(id);
    for (const PrintJob &job : waiting) {
        if (job.id == id) {
            const bool wasSent = job.attempts > 0 || job.isCopy;
            emit jobEnded(id, wasSent ? PrintOutcome::Unconfirmed : PrintOutcome::NotPrinted);
        }
    }
}

} // namespace tactus
