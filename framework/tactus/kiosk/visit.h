#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/pixel_shift.h>
#include <tactus/kiosk/terminal.h>

#include <QLocale>

namespace tactus {

class Countdown;
class Dialog;

/// One customer after another at a terminal, with an attract screen between them.
///
/// Each customer's screens and state are built for them and destroyed after them, along with
/// dialogs, toasts and the keyboard; language, theme, text scale and motion return to their
/// defaults. Someone who is idle for the settings' idle time is warned, and may go on any number
/// of times.
class TACTUS_EXPORT Visit : public QObject {
    Q_OBJECT
    class Page;
    class Host;

public:
    /// Adds nodes to `page`, which fills the window.
    using Builder = std::function<void(Node &page, Visit &visit)>;

    struct Builders {
        /// A tap that none of its widgets takes begins a visit, as do Enter and a scan.
        Builder attract{};
        Builder screens{};
    };

    enum class Reason : quint8 {
        Finished, ///< By `end()`.
        TimedOut,
        Abandoned, ///< The customer answered the warning with "Start over".
    };
    Q_ENUM(Reason)

    /// Puts off the warning and the reset. Its copies are the same hold, which ends with the last.
    class Hold {
    public:
        /// Does nothing if the hold is over.
        void release();

    private:
        friend class Visit;
        struct State;
        std::shared_ptr<State> m_state;
    };

    /// Shows the attract screen, and takes the present looks as the defaults. `terminal` has to
    /// outlive it.
    Visit(Terminal &terminal, Builders builders);
    ~Visit() override;

    Terminal &terminal() const { return m_terminal; }
    Window &window() const { return m_terminal.window(); }

    /// Whether a customer is there.
    bool isActive() const { return m_isActive; }
    /// Does nothing during a visit, or while none can begin.
    void begin();
    /// Between visits, it only restores the defaults and builds the attract screen anew.
    void end() { reset(Reason::Finished); }
    /// Clear it while out of order, or while staff use the screen. A visit under way goes on.
    void setCanBegin(bool canBegin);

    /// State that lasts for this visit, and is destroyed just after its screens.
    template <typename T, typename... Arguments>
    T &make(Arguments &&...arguments)
    {
        const auto state = std::make_shared<T>(std::forward<Arguments>(arguments)...);
        keep(state);
        return *state;
    }

    /// Deleted the moment that this visit ends: the receiver for connections and `QFuture::then`.
    QObject *context() const { return m_context.get(); }

    /// `reply`, made to do nothing once this visit has ended. Call it on the GUI thread.
    template <typename Reply>
    auto bind(Reply reply) const
    {
        return [alive = QPointer(context()), reply = std::move(reply)](auto &&...arguments) {
            if (alive)
                std::invoke(reply, std::forward<decltype(arguments)>(arguments)...);
        };
    }

    /// For what must not be interrupted, such as a payment. It ends at `deadline` at the latest,
    /// and the idle time then starts afresh. `end()` is not held up.
    [[nodiscard]] Hold hold(Duration deadline);

    /// Calls `tactus::setLanguage`, which applies to the whole process, and turns the window.
    void setLanguage(const QLocale &locale, const QStringList &catalogs = {});
    /// Takes the present language, theme, text scale and motion as those that a reset returns to.
    void rememberDefaults();

signals:
    /// The screens have been built.
    void began();
    /// During a visit, which the scan may just have begun.
    void scanned(const QString &code);
    /// The warning has appeared: the time for a sound.
    void warned();
    /// A hold has reached its deadline.
    void holdExpired();
    /// The screens are gone and the defaults are back. The attract screen is built next.
    void ended(tactus::Visit::Reason reason);

private:
    struct Defaults {
        Window::Looks looks;
        QLocale locale;
        QStringList catalogs;
    };

    bool isPlainEnter(const KeyEvent &event) const;
    void keep(std::shared_ptr<void> state);
    void replacePage();
    void build(const Builder &builder);
    void showAttract();
    void shiftAttract();
    void reset(Reason reason);
    void clearTraces();
    void onActivity();
    void onScan(const QString &code);
    void restartIdleTime();
    void warn();
    void closeWarning();

    Terminal &m_terminal;
    Builders m_builders;
    Defaults m_defaults;
    QPointer<Host> m_host;
    QPointer<Page> m_page;
    std::unique_ptr<QObject> m_context;
    QPointer<Dialog> m_warning;
    QPointer<Countdown> m_countdown;
    int m_holds = 0;
    bool m_isActive = false;
    bool m_canBegin = true;
    bool m_isResetting = false;
    bool m_hasCopied = false;
    TimeScope m_time;
    Timer m_idle{m_time};
    PixelShift m_shift;
};

} // namespace tactus
