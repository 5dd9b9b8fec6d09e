#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/settings.h>
#include <tactus/panel/backlight.h>
#include <tactus/platform/window.h>

namespace tactus {

/// Controls whether a terminal's screen is lit, dimmed or blank. It follows the brightness, the
/// timeouts and the opening hours in the settings. Each Terminal has one.
class TACTUS_EXPORT ScreenPower : public QObject {
    Q_OBJECT

public:
    using WallClock = std::function<QDateTime()>;

    /// `window` and `settings` must outlive this object.
    ScreenPower(
        Window &window, const KioskSettings &settings,
        WallClock wallClock = [] { return QDateTime::currentDateTime(); });
    ~ScreenPower() override;

    /// The brightness while the screen is lit, in percent.
    int brightness() const { return m_brightness.value_or(100); }
    void setBrightness(int percent);

    bool isBlank() const { return m_state == State::Blank; }
    void blank();
    /// Lights the screen fully, and starts its timeouts afresh.
    void wake();
    /// While set, the screen neither dims nor blanks by itself.
    void setKeepsAwake(bool keepsAwake);

signals:
    void blankChanged(bool isBlank);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class State : quint8 { Lit, Dimmed, Blank };
    class Veil;

    void setState(State state);
    void showLevel();
    void switchPower();
    void startTimeouts();
    void followHours();

    Window &m_window;
    const KioskSettings &m_settings;
    WallClock m_wallClock;
    Backlight m_backlight;
    /// This is empty until a brightness is requested, so that a level which was set outside the
    /// program is left alone.
    std::optional<int> m_brightness;
    State m_state = State::Lit;
    bool m_isOpen = true;
    bool m_keepsAwake = false;
    QPointer<Node> m_canvas;
    QPointer<Veil> m_veil;
    TimeScope m_time;
    Timer m_dimTimer{m_time};
    Timer m_blankTimer{m_time};
    Timer m_hoursTimer{m_time};
};

} // namespace tactus
