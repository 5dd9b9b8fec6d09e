#pragma once

#include <tactus/core/export.h>
#include <tactus/printing/receipt.h>

#include <QMetaType>

#include <optional>

namespace tactus {

enum class PrintOutcome {
    Printed,
    NotPrinted, ///< None of the job reached the printer.
    Unconfirmed, ///< The job was sent, but all, part or none of it may have printed.
};

struct TACTUS_EXPORT PrintJob {
    qint64 id = 0;
    Receipt receipt = {};
    /// How many times the job has been started since it was queued, or since staff released it. An
    /// attempt that ended as NotPrinted is not counted, but one that never ended is.
    int attempts = 0;
    /// True if the job may have printed before even though `attempts` is zero, because it is a
    /// reprint or was once held.
    bool isCopy = false;
    /// The Printer prints this word in a banner above the receipt if `attempts` is above zero or
    /// `isCopy` is true.
    QString copyWord = QStringLiteral("COPY");
    /// If there is no printer, the job is saved as DATE-NAME.png with this name. By default the
    /// name is made from the time and the id.
    QString name = {};
};

/// The interface through which a Printer gets its jobs and records what became of them. Implement
/// it on a database, so that jobs survive a power cut.
///
/// The queue only stores jobs; the Printer decides when to retry and when to give up. Every method
/// is called on the Printer's thread, from a timer or an event, and never from inside a call to the
/// Printer. If a method throws, the Printer reports a fault and tries again later.
class PrintQueue {
public:
    virtual ~PrintQueue() = default;

    /// Returns the job to print next, which must be neither printed nor held. It must not change
    /// anything, because the Printer may call it more than once for a job. This is the place to put
    /// urgent jobs first and to skip stale ones.
    virtual std::optional<PrintJob> next() = 0;
    /// Records the start of an attempt at the job that next() has just returned. Store it durably,
    /// because the first byte is sent straight afterwards. If you cannot, return false: nothing is
    /// sent, and the job is tried again later.
    virtual bool begin(qint64 id) = 0;
    /// Records the end of the attempt. A Printed job is finished, and any other stays in the queue.
    /// For NotPrinted, also undo the attempt that begin() counted.
    virtual void end(qint64 id, PrintOutcome outcome) = 0;
    /// Puts a job on hold after it has used up its attempts. Leave it out of next(), and show it to
    /// staff. They either dismiss it, or release it with `attempts` reset to 0 and `isCopy` set.
    virtual void hold(qint64 id) = 0;

    /// Returns whether the most recent attempt at any job failed or never ended. The Printer asks
    /// once, and if so it cuts off any partial ticket before printing the next. The default answer
    /// is safe, but wastes a scrap of paper after each restart.
    virtual bool wasInterrupted() { return true; }

    /// Returns the text that setAnsweringPrinter() last stored, which must survive a restart and is
    /// empty at first. It identifies a printer that is known to answer queries, so that its silence
    /// can be treated as a fault.
    virtual QString answeringPrinter() = 0;
    virtual void setAnsweringPrinter(const QString &printer) = 0;
};

/// A PrintQueue that keeps its jobs in memory, and so loses them when the process ends. Jobs print
/// in the order in which they were added.
class TACTUS_EXPORT MemoryPrintQueue : public PrintQueue {
public:
    /// Queues a job, and returns the id that it was given.
    qint64 add(PrintJob job);
    /// Queues a held job again. It will be marked as a copy.
    void release(qint64 id);
    void remove(qint64 id);

    const QList<PrintJob> &waiting() const { return m_waiting; }
    const QList<PrintJob> &held() const { return m_held; }

    std::optional<PrintJob> next() override;
    bool begin(qint64 id) override;
    void end(qint64 id, PrintOutcome outcome) override;
    void hold(qint64 id) override;
    bool wasInterrupted() override { return m_wasInterrupted; }
    QString answeringPrinter() override { return m_answeringPrinter; }
    void setAnsweringPrinter(const QString &printer) override { m_answeringPrinter = printer; }

private:
    QList<PrintJob> m_waiting;
    QList<PrintJob> m_held;
    qint64 m_lastId = 0;
    bool m_wasInterrupted = false;
    QString m_answeringPrinter;
};

} // namespace tactus

Q_DECLARE_METATYPE(tactus::PrintOutcome)
