#include <tactus/kiosk/visit.h>

#include <tactus/core/language.h>
#include <tactus/events/event_trigger.h>
#include <tactus/kiosk/countdown.h>
#include <tactus/kiosk/kiosk_log.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QMetaEnum>

namespace tactus {
namespace {

/// A field outside the customer's page outlives it, and can also be typed in before a visit begins.
/// Its text is the application's, but its undo steps and a password that it shows are not.
void resetFields(Scene &scene, bool endsEditing)
{
    const CallScope scope;
    for (TextField *field : scene.root().findChildren<TextField *>()) {
        if (endsEditing)
            field->stopEditing();
        field->clearUndoHistory();
    }
}

} // namespace

/// Holds one customer's screens, or the attract screen, and the state that those refer to.
class Visit::Page : public Node {
public:
    Page() = default;
    Q_DISABLE_COPY_MOVE(Page)

    ~Page() override
    {
        while (!childNodes().empty())
            delete childNodes().back();
        while (!m_state.empty())
            m_state.pop_back();
    }

    void keep(std::shared_ptr<void> state) { m_state.push_back(std::move(state)); }

private:
    std::vector<std::shared_ptr<void>> m_state;
};

/// The parent of the pages. It lets Enter begin a visit.
class Visit::Host : public Node, private FocusScope {
public:
    explicit Host(Visit &visit) : FocusScope(this), m_visit(visit) { }

private:
    void onUnusedKey(KeyEvent &event) override
    {
        if (!m_visit.m_isActive && m_visit.m_canBegin && m_visit.isPlainEnter(event)) {
            event.use();
            m_visit.begin();
        }
    }

    Visit &m_visit;
};

struct Visit::Hold::State {
    State(Visit &owner, Duration time)
        : visit(owner), context(owner.context()), deadline(owner.m_time)
    {
        ++visit.m_holds;
        deadline.start(time, [this] {
            if (release())
                emit visit.holdExpired();
        });
    }
    ~State() { release(); }
    Q_DISABLE_COPY_MOVE(State)

    /// Ends the hold. Returns false if it had already ended.
    bool release()
    {
        deadline.stop();
        if (!std::exchange(context, nullptr))
            return false;
        --visit.m_holds;
        visit.restartIdleTime();
        return true;
    }

    Visit &visit; ///< This reference is valid for as long as `context` is not null.
    QPointer<QObject> context;
    Timer deadline;
};

void Visit::Hold::release()
{
    if (m_state)
        QMetaObject::invokeMethod(qApp, [state = m_state] { state->release(); });
}

Visit::Visit(Terminal &terminal, Builders builders)
    : m_terminal(terminal),
      m_builders(std::move(builders)),
      m_defaults{window().looks(), QLocale(), currentCatalogs()},
      m_host(&window().add<Host>(*this)),
      m_time(&window().clock()),
      m_shift(window().clock())
{
    connect(&terminal, &Terminal::activity, this, &Visit::onActivity);
    connect(&terminal, &Terminal::scanned, this, &Visit::onScan);
    connect(&terminal, &Terminal::blankChanged, this, &Visit::shiftAttract);
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this,
            [this] { m_hasCopied = m_isActive; });
    replacePage();
    showAttract();
}

Visit::~Visit()
{
    m_context.reset();
    delete m_host;
    // Free earlier pages now, because they may refer to objects that the caller is about to
    // destroy.
    window().scene().freeDestroyedNodes();
    m_terminal.setKeepsAwake(false);
}

void Visit::keep(std::shared_ptr<void> state)
{
    m_page->keep(std::move(state));
}

void Visit::replacePage()
{
    // The old page goes before the new one is made, so that its teardown cannot affect the new one.
    m_context.reset();
    m_holds = 0;
    closeWarning();
    if (m_page)
        m_page->destroy();
    m_context = std::make_unique<QObject>();
    m_page = &m_host->add<Page>();
}

void Visit::build(const Builder &builder)
{
    if (builder)
        callGuarded("Building a visit's screen", [&] { builder(*m_page, *this); });
}

void Visit::showAttract()
{
    m_page->setObjectName("attract");
    EventTrigger::of(*m_page).on(EventType::Click, [this](Event &) { begin(); });
    shiftAttract();
    build(m_builders.attract);
}

void Visit::shiftAttract()
{
    // Only the attract screen needs protection from burn-in. A blank screen cannot burn in, and a
    // customer's screens do not stay for long.
    if (m_isActive || m_terminal.isBlank())
        m_shift.stop();
    else
        m_shift.start(*m_page, m_terminal.settings().shiftTime);
}

void Visit::begin()
{
    if (!checkThread(*this))
        return;
    if (m_isActive || !m_canBegin || m_isResetting)
        return;
    m_isActive = true;
    qCInfo(logKiosk, "visit began");
    m_terminal.wake();
    m_terminal.setKeepsAwake(true);
    replacePage();
    m_shift.stop();
    window().events().guardTaps(*m_host);
    restartIdleTime();
    const QPointer<QObject> thisVisit = context();
    build(m_builders.screens);
    if (thisVisit)
        emit began();
}

void Visit::reset(Reason reason)
{
    if (!checkThread(*this))
        return;
    if (std::exchange(m_isResetting, true))
        return;
    const bool wasActive = std::exchange(m_isActive, false);
    replacePage();
    m_idle.stop();
    window().events().guardTaps(*m_host);
    // Keep the catalogs that were added during the visit, since they may cover the default language
    // too.
    QStringList catalogs = m_defaults.catalogs + currentCatalogs();
    catalogs.removeDuplicates();
    if (QLocale() != m_defaults.locale || catalogs != currentCatalogs())
        tactus::setLanguage(m_defaults.locale, catalogs);
    window().setLooks(m_defaults.looks);
    const QPointer<Visit> visit(this); // A receiver may delete it, or its window.
    resetFields(window().scene(), wasActive);
    if (!visit)
        return;
    if (wasActive) {
        clearTraces();
        m_terminal.setKeepsAwake(false);
        qCInfo(logKiosk, "visit ended: %s", QMetaEnum::fromType<Reason>().valueToKey(int(reason)));
        TACTUS_EMIT(ended(reason));
        if (!visit)
            return;
    }
    m_isResetting = false;
    showAttract();
}

/// Clears what a customer can leave behind outside their page: overlays, highlights and the
/// clipboard.
void Visit::clearTraces()
{
    for (const QPointer<Overlay> overlay : window().scene().root().findChildren<Overlay *>()) {
        if (overlay && overlay->owner() && overlay->owner()->contains(m_host))
            overlay->destroy();
    }
    window().events().setHighlights({.selection = false, .hover = false});
    if (m_hasCopied)
        QGuiApplication::clipboard()->clear();
    m_hasCopied = false;
}

void Visit::setCanBegin(bool canBegin)
{
    if (!checkThread(*this))
        return;
    if (std::exchange(m_canBegin, canBegin) != canBegin && !m_isActive)
        restartIdleTime();
}

Visit::Hold Visit::hold(Duration deadline)
{
    Hold hold;
    // The last copy of a hold may go on a worker thread, as in a payment's callback.
    hold.m_state.reset(new Hold::State(*this, deadline), [](Hold::State *state) {
        if (!QMetaObject::invokeMethod(qApp, [state] { delete state; }))
            delete state;
    });
    closeWarning();
    restartIdleTime();
    return hold;
}

void Visit::setLanguage(const QLocale &locale, const QStringList &catalogs)
{
    if (!checkThread(*this))
        return;
    tactus::setLanguage(locale, catalogs);
    window().setLayoutDirection(locale.textDirection());
}

void Visit::rememberDefaults()
{
    m_defaults = {window().looks(), QLocale(), currentCatalogs()};
}

/// Whether this is a new press of Enter while no selection is shown. No control would respond to
/// it, so the visit can use it.
bool Visit::isPlainEnter(const KeyEvent &event) const
{
    return isSubmitKey(event.key) && !event.isRepeat && !window().events().highlights().selection;
}

void Visit::onActivity()
{
    shiftAttract(); // Restart the pixel-shift interval, so that nothing moves under a finger.
    // Activity restarts the countdown but leaves the warning open, because the touch may be meant
    // for one of its buttons.
    if (m_warning)
        m_countdown->start(m_terminal.settings().warningTime);
    else
        restartIdleTime();
}

void Visit::onScan(const QString &code)
{
    closeWarning();
    const QPointer<Visit> visit(this); // A receiver of `began` may delete it, or its window.
    begin();
    if (visit && m_isActive)
        emit scanned(code);
}

void Visit::restartIdleTime()
{
    const Duration time = m_terminal.settings().idleTime;
    if (m_holds > 0 || m_warning || (!m_isActive && !m_canBegin))
        m_idle.stop();
    else if (m_isActive)
        m_idle.start(time, [this] { warn(); });
    else // Someone may have changed the language on the attract screen, and left.
        m_idle.start(time, [this] { reset(Reason::TimedOut); });
}

void Visit::warn()
{
    Dialog &dialog = Dialog::ask(
        *m_page, [] { return tr("Are you still there?"); },
        [] { return tr("When the seconds run out, this screen is cleared for the next person."); },
        {{.text = [] { return tr("Start over"); },
          .action = [this] { reset(Reason::Abandoned); }}});
    dialog.setObjectName("idle-warning");
    dialog.addAnswer({.text = [] { return tr("I need more time"); }, .variant = "primary"})
        .setObjectName("idle-continue");
    EventTrigger::of(dialog).on<EventType::Key>([this, &dialog](KeyEvent &event) {
        if (isPlainEnter(event)) {
            event.use();
            dialog.close();
        }
    });
    m_warning = &dialog;
    m_countdown = &dialog.content().add<Countdown>({.name = "idle-countdown"});
    m_countdown->start(m_terminal.settings().warningTime);
    connect(m_countdown, &Countdown::finished, context(), [this, &dialog] {
        if (m_warning == &dialog)
            reset(Reason::TimedOut);
    });
    connect(&dialog, &Modal::closed, context(), [this] {
        m_warning = nullptr;
        restartIdleTime();
    });
    emit warned();
}

void Visit::closeWarning()
{
    if (const QPointer<Dialog> warning = std::exchange(m_warning, nullptr))
        warning->close();
}

} // namespace tactus
