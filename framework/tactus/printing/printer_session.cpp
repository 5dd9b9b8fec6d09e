#include <tactus/printing/printer_session.h>

namespace tactus::detail {
namespace {

// The printer answers the query DLE EOT n as soon as it arrives, even while printing is stopped.
constexpr char kCauseQuery = 2;
constexpr quint8 kCoverOpen = 0x04;
constexpr quint8 kStoppedForPaper = 0x20;
constexpr quint8 kError = 0x40;
constexpr char kPaperQuery = 4;
constexpr quint8 kPaperLow = 0x0c;
constexpr quint8 kPaperOut = 0x60;

// The printer answers GS r 1 and GS I 67 only after it has processed everything before them.
constexpr char kConfirmationQuery[] = "\x1dr\x01";
constexpr quint8 kConfirmedWithoutPaper = 0x0c;
constexpr char kNameQuery[] = "\x1dIC";
constexpr qsizetype kLongestNameReply = 82;

/// A chunk has to fit in the printer's buffer, which is 4 kB on Epson's models.
constexpr qsizetype kChunkBytes = 4'000;
/// The time to print one row of dots at 50 mm a second, the speed of the slowest thermal printers.
constexpr Duration kRowTime = 2'500us;
constexpr Duration kStatusInterval = 250ms;
constexpr Duration kDrainInterval = 10ms;

constexpr char kSilence[] = "the printer has stopped answering; it may be out of paper";
constexpr char kNoProgress[] = "the printer has stopped confirming what it prints";

PrinterStatus statusFrom(quint8 paper, quint8 cause)
{
    if (cause & kCoverOpen)
        return {PrinterStatus::CoverOpen};
    if ((paper & kPaperOut) || (cause & kStoppedForPaper))
        return {PrinterStatus::PaperOut};
    if (cause & kError)
        return {PrinterStatus::Fault, "the printer reports an error, such as a jammed cutter"};
    return {paper & kPaperLow ? PrinterStatus::PaperLow : PrinterStatus::Ready};
}

PrinterStatus statusOfSilentPrinter()
{
    return {PrinterStatus::Ready, "the printer answers no queries, so no job is confirmed"};
}

/// Joins commands into chunks of at most `size` bytes. A command that is larger gets a chunk to
/// itself.
escpos::Commands chunksOf(const escpos::Commands &job, qsizetype size)
{
    escpos::Commands chunks;
    for (const escpos::Command &command : job) {
        if (chunks.isEmpty() || chunks.last().bytes.size() + command.bytes.size() > size)
            chunks.emplaceBack();
        chunks.last().bytes += command.bytes;
        chunks.last().rows += command.rows;
    }
    return chunks;
}

[[noreturn]] void stopFor(const PrinterStatus &status)
{
    throw PrinterFailure{status};
}

} // namespace

PrinterSession::PrinterSession(PrinterSettings settings, const PrinterTimeouts &timeouts,
                               Clock &clock, Alarm &alarm, PrinterKnowledge &knowledge,
                               DrawerRequest &drawer)
    : m_settings(std::move(settings)),
      m_timeouts(timeouts),
      m_alarm(alarm),
      m_knowledge(knowledge),
      m_drawer(drawer),
      m_link(PrinterLink::open(m_settings, clock, [&alarm] { alarm.ring(); })),
      // A network printer always gets padding, because another till may have left a job unfinished
      // on it.
      m_needsPadding(!knowledge.isSynchronised || !m_settings.host.isEmpty())
{
}

Task PrinterSession::open()
{
    const Duration deadline = now() + m_timeouts.connect;
    while (!m_link->isOpen()) {
        if (now() >= deadline)
            throw failure("the printer does not accept a connection");
        co_await wait(deadline);
    }
    // If an earlier job stopped inside a picture's header, our query would be read as a huge
    // picture height. These zeros complete the header.
    if (m_needsPadding)
        write(escpos::padding().left(8));
    co_await askStatus();
    co_await serveDrawer();
}

Task PrinterSession::synchronise()
{
    padIfNeeded();
    // A query that the printer does not support costs a timeout, so we repeat such queries only
    // after a failure.
    const bool triesAll = !m_knowledge.isSynchronised || !m_knowledge.confirmsJobs.has_value();
    const bool hasConfirmed = m_knowledge.confirmsJobs.value_or(false);
    if (!m_knowledge.hasAnswered) {
        co_await drain();
    } else if (triesAll || hasConfirmed) {
        const PrinterModel *model = findPrinterModel(m_settings.model);
        const bool isExpected = hasConfirmed || (model && model->confirmsJobs);
        co_await awaitConfirmation(isExpected ? m_timeouts.progress : m_timeouts.status);
        if (hasConfirmed && !m_confirmation)
            throw failure(kNoProgress);
        m_knowledge.confirmsJobs = m_confirmation.has_value();
        // That answer may have been a late one for an abandoned job. Replies come in order, so once
        // the name arrives, ours has arrived too.
        if (triesAll || !m_knowledge.modelName.isEmpty())
            co_await askName();
    }
    m_knowledge.isSynchronised = true;
}

Task PrinterSession::askName()
{
    m_hasName = false;
    write(kNameQuery);
    const Duration deadline = answerDeadline();
    while (!m_hasName && now() < deadline) {
        co_await wait(deadline);
        co_await serveDrawer();
    }
    if (!m_hasName) {
        // The printer may not support the query, or it may have just stopped. Its status tells
        // which.
        co_await requireReady();
        m_knowledge.modelName.clear();
    }
}

Task PrinterSession::print(const escpos::Commands &job)
{
    // On a serial line a chunk takes at most a quarter of a second to send, which is the longest
    // that the drawer should have to wait.
    const qsizetype size = std::min<qsizetype>(kChunkBytes, m_link->baud().value_or(1 << 20) / 40);
    const escpos::Commands chunks = chunksOf(job, size);
    m_isPrinting = true;
    bool isConfirmed = false;
    for (const escpos::Command &chunk : chunks) {
        co_await serveDrawer();
        write(chunk.bytes);
        m_printedBy = std::max(m_printedBy, m_sentBy) + chunk.rows * kRowTime;
        isConfirmed = m_knowledge.hasAnswered && m_knowledge.confirmsJobs.value_or(false);
        if (isConfirmed) {
            co_await awaitConfirmation(m_printedBy - m_sentBy + m_timeouts.progress);
            if (!m_confirmation)
                throw failure(kNoProgress);
            if (*m_confirmation & kConfirmedWithoutPaper)
                stopFor(statusFrom(kPaperOut, 0));
            m_printedBy = now();
        } else if (m_knowledge.hasAnswered) {
            co_await requireReady();
        } else {
            co_await drain();
        }
    }
    // We query even a printer that has never answered, because closing the connection just as a
    // late answer arrives would lose the job.
    if (!m_knowledge.hasAnswered)
        co_await requireReady();
    while (m_knowledge.hasAnswered && !isConfirmed) {
        co_await wait(std::min(m_printedBy, now() + kStatusInterval));
        isConfirmed = now() >= m_printedBy;
        co_await requireReady();
    }
    m_isPrinting = false;
}

Task PrinterSession::serveDrawer()
{
    while (m_drawer == DrawerRequest::Waiting && m_settings.drawerPin) {
        // The ordinary drawer command would wait behind a job, or until paper is loaded. In those
        // cases we use the real-time command.
        const bool mayBeStuck =
            !m_knowledge.isSynchronised && m_knowledge.confirmsJobs.value_or(false);
        const bool isRealTime =
            m_knowledge.hasAnswered && (m_isPrinting || mayBeStuck || !m_status.canPrint());
        if (!isRealTime)
            padIfNeeded();
        write(escpos::drawerPulse(*m_settings.drawerPin, isRealTime));
        m_drawer = DrawerRequest::Sent;
        if (!m_knowledge.hasAnswered)
            co_await drain();
        co_await askStatus();
        if (m_drawer == DrawerRequest::Sent)
            m_drawer = DrawerRequest::None;
    }
}

Task PrinterSession::askStatus()
{
    m_statusReply.reset();
    if (m_link->canAnswer())
        co_await query(kPaperQuery);
    if (!m_statusReply && m_knowledge.hasAnswered)
        throw failure(kSilence);
    if (!m_statusReply) {
        throwIfBroken();
        m_status = statusOfSilentPrinter();
        co_return;
    }
    const quint8 paper = *m_statusReply;
    m_statusReply.reset();
    if (m_answersCause) {
        co_await query(kCauseQuery);
        if (!m_statusReply && m_isPrinting)
            throw failure(kSilence);
        // Some Epson clones answer only the paper query.
        m_answersCause = m_statusReply.has_value();
    }
    m_status = statusFrom(paper, m_statusReply.value_or(0));
}

Task PrinterSession::requireReady()
{
    co_await askStatus();
    co_await serveDrawer();
    if (!m_status.canPrint())
        stopFor(m_status);
}

Task PrinterSession::query(char which)
{
    readReplies();
    m_statusReply.reset(); // Any reply that was waiting belongs to an earlier query.
    write(QByteArray("\x10\x04") + which);
    const Duration askedAt = m_sentBy;
    const bool mayQueue = m_isPrinting && m_knowledge.hasAnswered;
    const Duration deadline =
        mayQueue ? std::max(m_printedBy, askedAt) + m_timeouts.progress : answerDeadline();
    while (!m_statusReply && now() < deadline)
        co_await wait(deadline);
    // The printer may have been stalled for as long as it took to answer, so the estimate moves
    // back by that much.
    m_printedBy += std::max(now() - askedAt, Duration());
}

/// Sends `GS r` and waits for the answer, checking the status meanwhile. It leaves `m_confirmation`
/// empty if the printer reports that it is ready but does not answer within `timeout`.
Task PrinterSession::awaitConfirmation(Duration timeout)
{
    readReplies();
    m_confirmation.reset();
    write(kConfirmationQuery);
    const Duration deadline = m_sentBy + timeout;
    Duration nextStatus = m_sentBy + kStatusInterval;
    while (!m_confirmation && now() < deadline) {
        if (now() < nextStatus && m_drawer != DrawerRequest::Waiting) {
            co_await wait(std::min(nextStatus, deadline));
            continue;
        }
        try {
            co_await requireReady();
        } catch (const PrinterFailure &) {
            // If the chunk was confirmed before the failure, we carry on. The failure will show
            // again with the next chunk or job.
            if (!m_confirmation || !m_isPrinting || m_status.state == PrinterStatus::PaperOut)
                throw;
        }
        nextStatus = now() + kStatusInterval;
    }
}

Task PrinterSession::drain()
{
    const Duration deadline = std::max(m_printedBy, m_sentBy) + m_timeouts.progress;
    while (now() < m_sentBy || !m_link->isDrained()) {
        if (now() >= deadline)
            throw failure("the printer takes no data");
        co_await wait(std::max(m_sentBy, now() + kDrainInterval));
    }
    throwIfBroken();
}

/// Waits until `deadline`, or until the link or a drawer request rings the alarm.
Task PrinterSession::wait(Duration deadline)
{
    throwIfBroken();
    co_await m_alarm.sleep(deadline);
    readReplies();
}

void PrinterSession::write(const QByteArray &bytes)
{
    throwIfBroken();
    m_link->write(bytes);
    m_sentBy = std::max(m_sentBy, now());
    constexpr int kBitsPerByte = 10;
    if (const std::optional<int> baud = m_link->baud())
        m_sentBy += Duration(1s) * bytes.size() * kBitsPerByte / *baud;
}

void PrinterSession::padIfNeeded()
{
    if (std::exchange(m_needsPadding, false))
        write(escpos::padding());
}

/// Parses the bytes that the printer has sent. Each kind of reply has its own fixed bits, so they
/// can be told apart in any order.
void PrinterSession::readReplies()
{
    m_input += m_link->read();
    while (!m_input.isEmpty()) {
        const auto first = quint8(m_input.front());
        qsizetype length = 1;
        if (first == '_') {
            const qsizetype end = m_input.left(kLongestNameReply).indexOf('\0');
            if (end < 0 && m_input.size() < kLongestNameReply)
                return;
            if (end >= 0) {
                m_knowledge.modelName = QString::fromLatin1(m_input.mid(1, end - 1));
                m_hasName = true;
                length = end + 1;
            }
        } else if ((first & 0x93) == 0x10) {
            // This is an automatic status report, which some other program has turned on. We skip
            // it.
            length = 4;
            if (m_input.size() < length)
                return;
        } else if ((first & 0x93) == 0x12) {
            m_statusReply = first;
            m_knowledge.hasAnswered = true;
        } else if ((first & 0x90) == 0) {
            m_confirmation = first;
        }
        m_input.remove(0, length);
    }
}

void PrinterSession::throwIfBroken() const
{
    if (!m_link->error().isEmpty())
        stopFor({PrinterStatus::Unreachable, m_link->error()});
}

PrinterFailure PrinterSession::failure(const char *cause) const
{
    throwIfBroken();
    return {{PrinterStatus::Unreachable, m_link->name() + ": " + cause}};
}

Duration PrinterSession::answerDeadline() const
{
    return m_sentBy + m_timeouts.status;
}

} // namespace tactus::detail
