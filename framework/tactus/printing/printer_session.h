// This header is not part of the public API.
#pragma once

#include <tactus/printing/escpos.h>
#include <tactus/printing/printer_link.h>
#include <tactus/printing/printer_status.h>
#include <tactus/printing/printer_timeouts.h>
#include <tactus/printing/task.h>

namespace tactus::detail {

/// Ends a session's coroutines when it cannot go on. The Spooler catches it, and reports `status`
/// as the printer's status.
struct PrinterFailure {
    PrinterStatus status;
};

/// Holds what has been learnt about a printer, from one connection to the next.
struct PrinterKnowledge {
    bool hasAnswered = false;
    /// Whether the printer answers `GS r`. It is not set until the query has been tried, and once
    /// true it stays true.
    std::optional<bool> confirmsJobs;
    /// The model name that the printer reported.
    QString modelName;
    /// Whether the printer is known to be between two commands, with no reply still on its way.
    bool isSynchronised = false;
};

/// The state of a request to open the drawer. It stays Sent until the printer is known to have
/// received it.
enum class DrawerRequest { None, Waiting, Sent };

/// Talks to a printer over one connection.
///
/// A job is sent in chunks, each smaller than a printer's buffer and ending between two commands.
/// Each chunk is followed by the query `GS r`, which the printer answers only once it has printed
/// the chunk. So the buffer never fills, status queries and the drawer command always get through,
/// and the last answer confirms the job. A printer without `GS r` is asked for its status instead,
/// after each chunk and until the job has had time to print.
///
/// Every task may throw PrinterFailure. Each also opens the drawer as soon as it can, if a request
/// is waiting.
class PrinterSession {
public:
    /// After changing `drawer`, ring `alarm` so that the session notices.
    PrinterSession(PrinterSettings settings, const PrinterTimeouts &timeouts, Clock &clock,
                   Alarm &alarm, PrinterKnowledge &knowledge, DrawerRequest &drawer);

    bool isSerial() const { return m_link->baud().has_value(); }
    const PrinterStatus &status() const { return m_status; }

    /// Connects to the printer and queries its status.
    Task open();
    /// Completes any interrupted command, waits for outstanding replies, and asks for the model's
    /// name. Call it only if the printer can print.
    Task synchronise();
    /// Sends a job. The task finishes once the job has printed.
    Task print(const escpos::Commands &job);
    Task serveDrawer();

private:
    Task askStatus();
    Task askName();
    Task requireReady();
    Task query(char which);
    Task awaitConfirmation(Duration timeout);
    Task drain();
    Task wait(Duration deadline);

    void write(const QByteArray &bytes);
    void padIfNeeded();
    void readReplies();
    void throwIfBroken() const;
    PrinterFailure failure(const char *cause) const;
    Duration now() const { return m_alarm.now(); }
    Duration answerDeadline() const;

    PrinterSettings m_settings;
    PrinterTimeouts m_timeouts;
    Alarm &m_alarm;
    PrinterKnowledge &m_knowledge;
    DrawerRequest &m_drawer;
    std::unique_ptr<PrinterLink> m_link;

    PrinterStatus m_status;
    bool m_needsPadding;
    bool m_answersCause = true;
    bool m_isPrinting = false;
    Duration m_sentBy{}; ///< The time by which the last byte will have crossed a serial line.
    /// The time by which even a slow printer will have printed everything that was sent.
    Duration m_printedBy{};

    QByteArray m_input;
    std::optional<quint8> m_statusReply;
    std::optional<quint8> m_confirmation;
    bool m_hasName = false;
};

} // namespace tactus::detail
