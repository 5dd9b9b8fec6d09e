// This header is not part of the public API.
#pragma once

#include <tactus/printing/printer.h>
#include <tactus/printing/printer_session.h>

namespace tactus::detail {

/// Does a Printer's scheduling. It decides when to connect, which job to send, and whether a job is
/// retried or held. It works in runs: each run is one connection with at most one job, so that
/// other tills can share the printer.
class Spooler {
public:
    Spooler(Printer &owner, Clock &clock, PrinterSettings first, PrintQueue *queue,
            const PrinterTimeouts &timeouts);

    bool isBusy() const { return m_isRunning || m_start.isRunning(); }
    bool isSendingOwn(qint64 id) const;

    /// Schedules a run. Unless `always` is true, the run connects only to open the drawer, or if
    /// the printer can print and a job is waiting.
    void requestRun(bool always);
    void requestDrawer();

    PrinterSettings settings;
    PrinterStatus status;
    MemoryPrintQueue ownJobs;

private:
    struct Attempt {
        PrintQueue *queue;
        PrintJob job;
    };

    Task run();
    Task work();
    Task workAtPrinter();
    Task workInFolder();
    void finishRun(bool hasFailed);

    /// Returns the next job to print. On the way it puts on hold any job that has no attempts left,
    /// as can happen after a power cut.
    std::optional<Attempt> nextJob();
    bool beginNextJob();
    void endAttempt(PrintOutcome outcome);
    void hold(PrintQueue &queue, qint64 id);

    /// These two load and store, through the queue, which queries the printer is known to answer.
    void recallPrinter();
    void rememberPrinter();

    static PrinterStatus statusOfException();
    void retryLater();
    void failDrawer();
    void setStatus(const PrinterStatus &next);

    Printer &m_owner;
    Clock &m_clock;
    PrintQueue &m_queue; ///< The application's queue, or `ownJobs` if it gave none.
    PrinterTimeouts m_timeouts;

    PrinterSettings m_runSettings; ///< A copy of the settings from the start of this run.
    QString m_identity;
    QString m_remembered;
    PrinterKnowledge m_knowledge;
    DrawerRequest m_drawer = DrawerRequest::None;
    std::optional<Attempt> m_attempt;
    /// Whether an interrupted job may have left part of a ticket in the printer. It is not set
    /// until the queue has been asked.
    std::optional<bool> m_mayHavePartialTicket;
    bool m_isRequested = false;
    bool m_mustConnect = false;
    bool m_isRunning = false;

    TimeScope m_time{&m_clock};
    Timer m_start{m_time};
    Timer m_retry{m_time};
    Timer m_drawerExpiry{m_time};
    Alarm m_alarm{m_clock};
    // This is declared last, because the task refers to the members above and must be destroyed
    // first.
    std::optional<Task> m_run;
};

} // namespace tactus::detail
