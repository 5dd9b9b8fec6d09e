#pragma once

#include <tactus/core/export.h>
#include <tactus/printing/print_queue.h>
#include <tactus/printing/printer_settings.h>
#include <tactus/printing/printer_status.h>
#include <tactus/printing/printer_timeouts.h>

#include <memory>

namespace tactus {

namespace detail {
class Spooler;
}

/// Drives an ESC/POS receipt printer and its cash drawer. See docs/printing.md.
///
/// A Printer lives on the GUI thread and never blocks it: each method returns at once, and the work
/// is done later from the event loop. A job stays queued until the printer has confirmed it, and
/// any repeat is marked as a copy. While the printer cannot print, its status is polled every few
/// seconds. Otherwise nothing runs between jobs, and no connection stays open.
///
/// A slot that is connected to its signals may call any method, but must use deleteLater() to
/// destroy the Printer.
class TACTUS_EXPORT Printer : public QObject {
    Q_OBJECT
public:
    /// A job that is still unconfirmed after this many attempts is held for staff.
    static constexpr int kMaxAttempts = 3;
    static constexpr int kMaxPictures = 300;

    /// Creates a Printer and calls check(). `clock` must outlive it.
    Printer(Clock &clock, const PrinterSettings &settings, const PrinterTimeouts &timeouts = {});
    /// Creates a Printer that also prints the jobs of `queue`, which must outlive it.
    Printer(Clock &clock, const PrinterSettings &settings, PrintQueue &queue,
            const PrinterTimeouts &timeouts = {});
    /// Closes the connection without calling the queue. If a job was being sent, its attempt stays
    /// counted, just as after a power cut.
    ~Printer() override;

    const PrinterSettings &settings() const;
    /// Changes the settings. A job that is being sent finishes with the old ones.
    void setSettings(const PrinterSettings &settings);

    const PrinterStatus &status() const;
    /// Returns whether the Printer is working or about to start. Waiting to retry does not count as
    /// busy.
    bool isBusy() const;

    /// Queries the printer's status, and then prints any waiting jobs if it can.
    void check();
    /// Prints the next job, if there is one. Call it whenever your PrintQueue may have a new job.
    void printWaiting();

    /// Opens the cash drawer, even in the middle of a job or when the paper is out. If the command
    /// cannot be sent within PrinterTimeouts::drawer, it is dropped. This does nothing unless the
    /// settings have a drawer.
    void openDrawer();

    /// Adds a job to the built-in queue, which is kept in memory and is served before your own
    /// PrintQueue. It returns the job's id, as used by jobEnded(), retry() and dismiss().
    qint64 print(const Receipt &receipt, const QString &copyWord = QStringLiteral("COPY"));
    /// Returns the built-in queue, which has the jobs from print() that are waiting or held.
    const MemoryPrintQueue &jobs() const;
    /// Prints a held job again, marked as a copy.
    void retry(qint64 id);
    /// Removes a job that is waiting or held. A job that is being sent is left to finish.
    void dismiss(qint64 id);

signals:
    void statusChanged();
    /// Emitted if the command from openDrawer() could not be sent, or the printer stopped answering
    /// while it was being sent.
    void drawerFailed();
    /// Emitted when a job from print() leaves the waiting list. The outcome is Unconfirmed if the
    /// job is now held, or was dismissed after an attempt. It is NotPrinted if the job was
    /// dismissed before any attempt.
    void jobEnded(qint64 id, tactus::PrintOutcome outcome);

private:
    std::unique_ptr<detail::Spooler> m_spooler;
};

} // namespace tactus
