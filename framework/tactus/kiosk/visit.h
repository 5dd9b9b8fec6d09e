#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/pixel_shift.h>
#include <tactus/kiosk/terminal.h>

#include <QLocale>

namespace tactus {

class Countdown;
class Dialog;

/// Manages customer sessions, called visits, at a terminal, and shows an attract screen between
/// them.
///
/// The screens and state are built anew for each customer. When the visit ends, they are destroyed
/// along with any dialogs, toasts and keyboard, and the language, theme, text scale and motion
/// setting return to their defaults. A customer who is idle for the idle time in the settings gets
/// a warning, and can ask for more time as often as needed.
class TACTUS_EXPORT Visit : public QObject {
    Q_OBJECT
    class Page;
    class Host;

public:
    /// A function that builds a screen by adding nodes to `page`, which fills the window.
    using Builder = std::function<void(Node &page, Visit &visit)>;

    struct Builders {
        /// Builds the attract screen. A visit begins on a scan, on Enter, or on a tap that none of
        /// the screen's widgets handles.
        Builder attract{};
        Builder screens{};
    };

    enum class Reason : quint8 {
        Finished, ///< The application called `end()`.
        TimedOut,
        Abandoned, ///< The customer answered the warning with "Start over".
    };
    Q_ENUM(Reason)

    /// Suspends the idle warning and the idle reset while it exists. Copies share one hold, which
    /// ends when the last copy is destroyed.
    class Hold {
    public:
        /// Ends the hold early. It does nothing if the hold has already ended.
        void release();

    private:
        friend class Visit;
        struct State;
        std::shared_ptr<State> m_state;
    };

    /// Shows the attract screen. The current language and looks become the defaults that each visit
    /// starts with. `terminal` must outlive the Visit.
    Visit(Terminal &terminal, Builders builders);
    ~Visit() override;

    Terminal &terminal() const { return m_terminal; }
    Window &window() const { return m_terminal.window(); }

    /// Whether a visit is in progress.
    bool isActive() const { return m_isActive; }
    /// Begins a visit. It does nothing if one is in progress, or after `setCanBegin(false)`.
    void begin();
    /// Ends the visit. If none is in progress, it still restores the defaults and rebuilds the
    /// attract screen.
    void end() { reset(Reason::Finished); }
    /// Pass false to prevent new visits, for example while the kiosk is out of order or staff are
    /// using it. A visit that is in progress continues.
    void setCanBegin(bool canBegin);

    /// Makes an object that lasts for this visit, such as a cart. It is destroyed just after the
    /// visit's screens.
    template <typename T, typename... Arguments>
    T &make(Arguments &&...arguments)
    {
        const auto state = std::make_shared<T>(std::forward<Arguments>(arguments)...);
        keep(state);
        return *state;
    }

    /// An object that is deleted as soon as this visit ends. Use it as the context of connections
    /// and of `QFuture::then`, so that late results never reach the next customer.
    QObject *context() const { return m_context.get(); }

    /// Wraps the callback `reply` so that it does nothing once this visit has ended. Call the
    /// result on the GUI thread.
    template <typename Reply>
    auto bind(Reply reply) const
    {
        return [alive = QPointer(context()), reply = std::move(reply)](auto &&...arguments) {
            if (alive)
                std::invoke(reply, std::forward<decltype(arguments)>(arguments)...);
        };
    }

    /// Suspends the idle timeout during work that must not be interrupted, such as a payment. The
    /// hold ends after `deadline` at the latest, and the idle time then restarts. `end()` still
    /// works during a hold.
    [[nodiscard]] Hold hold(Duration deadline);

    /// Calls `tactus::setLanguage`, which affects the whole process, and sets the window's layout
    /// direction to match.
    void setLanguage(const QLocale &locale, const QStringList &catalogs = {});
    /// Makes the current language, theme, text scale and motion setting the defaults for later
    /// visits.
    void rememberDefaults();

signals:
    /// Emitted when a visit has begun and its screens have been built.
    void began();
    /// Emitted for each scan during a visit, including the scan that began it.
    void scanned(const QString &code);
    /// Emitted when the idle warning appears. This is a good moment to play a sound.
    void warned();
    /// Emitted when a hold reaches its deadline without having been released.
    void holdExpired();
    /// Emitted after the visit's screens have been removed and the defaults restored, and before
    /// the attract screen is built.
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
