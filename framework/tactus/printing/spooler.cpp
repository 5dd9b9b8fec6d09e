#include <tactus/printing/spooler.h>

#include <tactus/printing/picture_folder.h>
#include <tactus/printing/receipt_canvas.h>

#include <QTime>

namespace tactus::detail {
namespace {

constexpr int kPictureDots = 576;
constexpr QLatin1StringView kConfirmsSuffix{" confirms"};

QString settingsError(const PrinterSettings &settings)
{
    const int dots = settings.dots.value_or(kPictureDots);
    if (dots < PrinterSettings::kMinDots || dots > PrinterSettings::kMaxDots || dots % 8 != 0) {
        return QStringLiteral("the dots in a line must be a multiple of 8 from %1 to %2")
            .arg(PrinterSettings::kMinDots)
            .arg(PrinterSettings::kMaxDots);
    }
    if (settings.baud.value_or(1) <= 0)
        return QStringLiteral("the baud rate must be above 0");
    if (settings.drawerPin.value_or(2) != 2 && settings.drawerPin != 5)
        return QStringLiteral("the drawer's pin must be 2 or 5");
    if (!settings.hasPrinter() && settings.pictureFolder.isEmpty())
        return QStringLiteral("no printer is set");
    QString error;
    checkPrinterModel(settings.model, &error);
    return error;
}

/// Returns a string that identifies the printer, so that we notice when the settings name a
/// different one.
QString identityOf(const PrinterSettings &settings)
{
    const QString address = settings.host + u':' + QString::number(settings.port);
    return (settings.host.isEmpty() ? settings.device : address) + " (" + settings.model + u')';
}

/// Returns the model that the settings name, or else the one that the printer reported as
/// `ownName`. The width and cutter in the settings override the model's.
PrinterModel modelFor(const PrinterSettings &settings, const QString &ownName)
{
    const PrinterModel *known =
        findPrinterModel(settings.model.isEmpty() ? ownName : settings.model);
    if (QString error; known && !checkPrinterModel(known->name, &error))
        throw PrinterFailure{{PrinterStatus::Fault, error}};
    PrinterModel model = known ? *known : PrinterModel();
    if (!known && !settings.hasPrinter())
        model.dots = kPictureDots;
    if (settings.dots) {
        constexpr int kCharacterDots = 12;
        model.dots = *settings.dots;
        model.columns = model.dots / kCharacterDots;
    }
    model.hasCutter = model.hasCutter && settings.cuts;
    return model;
}

Receipt receiptOf(const PrintJob &job)
{
    return job.attempts > 0 || job.isCopy ? job.receipt.markedAsCopy(job.copyWord) : job.receipt;
}

} // namespace

Spooler::Spooler(Printer &owner, Clock &clock, PrinterSettings first, PrintQueue *queue,
                 const PrinterTimeouts &timeouts)
    : settings(std::move(first)),
      m_owner(owner),
      m_clock(clock),
      m_queue(queue ? *queue : ownJobs),
      m_timeouts(timeouts)
{
}

bool Spooler::isSendingOwn(qint64 id) const
{
    return m_attempt && m_attempt->queue == &ownJobs && m_attempt->job.id == id;
}

void Spooler::requestRun(bool always)
{
    m_mustConnect = m_mustConnect || always;
    m_isRequested = true;
    if (!isBusy())
        m_start.start({}, [this] { m_run.emplace(run()); });
}

void Spooler::requestDrawer()
{
    m_drawer = DrawerRequest::Waiting;
    m_drawerExpiry.start(m_timeouts.drawer, [this] {
        if (m_drawer == DrawerRequest::Waiting)
            failDrawer();
    });
    m_alarm.ring();
    requestRun(false);
}

Task Spooler::run()
{
    m_isRunning = true;
    m_isRequested = false;
    std::optional<PrinterStatus> failure;
    try {
        co_await work();
    } catch (...) {
        failure = statusOfException();
    }
    try {
        finishRun(failure.has_value());
    } catch (...) {
        failure = statusOfException();
    }
    const bool hasDrawerFailed =
        m_drawer == DrawerRequest::Sent || (failure && m_drawer == DrawerRequest::Waiting);
    if (hasDrawerFailed)
        failDrawer();
    if (failure)
        setStatus(*failure);
    if (m_drawer == DrawerRequest::None)
        m_drawerExpiry.stop();
    // Retrying is pointless if the settings are invalid. setSettings() starts a new run when they
    // change.
    if (!status.canPrint() && settingsError(settings).isEmpty())
        retryLater();
    m_isRunning = false;
    if (m_isRequested)
        requestRun(false);
}

Task Spooler::work()
{
    const bool mustConnect = std::exchange(m_mustConnect, false) || m_drawer != DrawerRequest::None;
    if (!mustConnect && !(status.canPrint() && nextJob()))
        co_return;
    m_retry.stop();
    m_runSettings = settings;
    if (const QString error = settingsError(m_runSettings); !error.isEmpty())
        throw PrinterFailure{{PrinterStatus::Fault, error}};
    if (m_drawer != DrawerRequest::None && !m_runSettings.hasDrawer())
        failDrawer();
    if (m_runSettings.hasPrinter())
        co_await workAtPrinter();
    else
        co_await workInFolder();
}

Task Spooler::workAtPrinter()
{
    recallPrinter();
    if (!m_mayHavePartialTicket.has_value())
        m_mayHavePartialTicket = m_queue.wasInterrupted();
    PrinterSession session(m_runSettings, m_timeouts, m_clock, m_alarm, m_knowledge, m_drawer);
    co_await session.open();
    rememberPrinter();
    if (session.status().canPrint())
        co_await session.synchronise();
    rememberPrinter();
    const PrinterModel model = modelFor(m_runSettings, m_knowledge.modelName);
    setStatus(session.status());
    if (!session.status().canPrint() || !beginNextJob())
        co_return;

    using enum PrinterSettings::Mode;
    const bool isText =
        m_runSettings.mode == Text || (m_runSettings.mode == Automatic && session.isSerial());
    const Receipt receipt = receiptOf(m_attempt->job);
    escpos::Commands commands =
        isText ? escpos::textJob(receipt, model) : escpos::rasterJob(receipt, model);
    // An interrupted job may have left part of a ticket. We cut that off, so that this ticket
    // starts on clean paper.
    if (m_mayHavePartialTicket.value_or(true))
        commands = escpos::Commands{escpos::start(model), escpos::finish(model)} << commands;
    m_mayHavePartialTicket = true;
    co_await session.print(commands);
    m_mayHavePartialTicket = false;
    endAttempt(PrintOutcome::Printed);
}

Task Spooler::workInFolder()
{
    if (beginNextJob()) {
        const PrintJob &job = m_attempt->job;
        const QString time = QTime::currentTime().toString("HHmmsszzz-");
        const QString name = job.name.isEmpty() ? time + QString::number(job.id) : job.name;
        const QImage picture = drawReceipt(receiptOf(job), modelFor(m_runSettings, {}).dots);
        co_await savePicture(picture, m_runSettings.pictureFolder, name, Printer::kMaxPictures,
                             m_alarm);
        endAttempt(PrintOutcome::Printed);
    }
    setStatus({});
}

void Spooler::finishRun(bool hasFailed)
{
    if (hasFailed)
        m_knowledge.isSynchronised = false;
    // A failed attempt at a printer may have printed something. A picture file is written
    // atomically, so there a failure means that nothing was.
    if (m_attempt)
        endAttempt(m_runSettings.hasPrinter() ? PrintOutcome::Unconfirmed
                                              : PrintOutcome::NotPrinted);
    rememberPrinter();
}

std::optional<Spooler::Attempt> Spooler::nextJob()
{
    for (PrintQueue *queue : {static_cast<PrintQueue *>(&ownJobs), &m_queue}) {
        std::optional<qint64> heldId;
        while (std::optional<PrintJob> job = queue->next()) {
            if (job->attempts < Printer::kMaxAttempts)
                return Attempt{queue, *job};
            if (std::exchange(heldId, job->id) == job->id)
                throw PrinterFailure{{PrinterStatus::Fault, "the queue cannot hold a job"}};
            hold(*queue, job->id);
        }
    }
    return std::nullopt;
}

bool Spooler::beginNextJob()
{
    std::optional<Attempt> next = nextJob();
    if (next && next->queue->begin(next->job.id))
        m_attempt = std::move(next);
    else if (next)
        retryLater();
    return m_attempt.has_value();
}

void Spooler::endAttempt(PrintOutcome outcome)
{
    const Attempt attempt = *std::exchange(m_attempt, std::nullopt);
    attempt.queue->end(attempt.job.id, outcome);
    if (outcome == PrintOutcome::Printed) {
        // The next run prints any further job, and notices if this one used up the paper.
        requestRun(true);
        if (attempt.queue == &ownJobs)
            emit m_owner.jobEnded(attempt.job.id, outcome);
    } else if (outcome == PrintOutcome::Unconfirmed
               && attempt.job.attempts + 1 >= Printer::kMaxAttempts) {
        hold(*attempt.queue, attempt.job.id);
    }
}

void Spooler::hold(PrintQueue &queue, qint64 id)
{
    queue.hold(id);
    if (&queue == &ownJobs)
        emit m_owner.jobEnded(id, PrintOutcome::Unconfirmed);
}

void Spooler::recallPrinter()
{
    const QString identity = identityOf(m_runSettings);
    if (identity == m_identity)
        return;
    m_remembered = m_queue.answeringPrinter();
    m_identity = identity;
    m_knowledge = {};
    if (m_remembered == identity + kConfirmsSuffix)
        m_knowledge.confirmsJobs = true;
    m_knowledge.hasAnswered = m_remembered == identity || m_knowledge.confirmsJobs.has_value();
}

void Spooler::rememberPrinter()
{
    const QString note =
        m_knowledge.confirmsJobs.value_or(false) ? m_identity + kConfirmsSuffix : m_identity;
    if (m_knowledge.hasAnswered && note != m_remembered) {
        m_queue.setAnsweringPrinter(note);
        m_remembered = note;
    }
}

PrinterStatus Spooler::statusOfException()
{
    try {
        throw;
    } catch (const PrinterFailure &failure) {
        return failure.status;
    } catch (const std::exception &error) {
        return {PrinterStatus::Fault, QString::fromUtf8(error.what())};
    } catch (...) {
        return {PrinterStatus::Fault, "the print queue has failed"};
    }
}

void Spooler::retryLater()
{
    if (!m_retry.isRunning())
        m_retry.start(m_timeouts.retry, [this] { requestRun(true); });
}

void Spooler::failDrawer()
{
    m_drawer = DrawerRequest::None;
    emit m_owner.drawerFailed();
}

void Spooler::setStatus(const PrinterStatus &next)
{
    if (std::exchange(status, next) != next)
        emit m_owner.statusChanged();
}

} // namespace tactus::detail
