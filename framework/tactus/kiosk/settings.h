#pragma once

#include <tactus/kiosk/opening_hours.h>
#include <tactus/platform/contact_tracker.h>

namespace tactus {

/// One display, and the touch layer on it.
struct DisplaySettings {
    QString screen{}; ///< The name of a QScreen. Empty takes the screens in order.
    QString touchDevice{}; ///< See `Window::setTouchDevice`.
    std::optional<Rotation> rotation{}; ///< Empty follows the kernel. See `Window::setRotation`.
    QSizeF size{}; ///< In millimetres. Empty if it is not known.
    qreal scale = 1;
    /// From where a touch is reported to where it is, both as fractions of the unturned display.
    QTransform touchTransform{};
    bool touchIsMouse = false;
    QStringList keyDevices{}; ///< See `Window::setKeyDevices`.

    QString backlight{}; ///< An entry of /sys/class/backlight, or a whole path.
    std::optional<int> brightness{}; ///< In percent. Empty leaves it as it is.
    int dimBrightness = 20;
    bool powersOff = true; ///< Whether a blank screen is switched off too.
};

/// The layout of hardware keyboards and scanners, in XKB's names. Empty is the US layout.
struct KeyboardSettings {
    QString layout{};
    QString variant{};
    QString options{};
};

/// What tells a barcode scanner from a typist.
struct ScannerSettings {
    enum class Layout : quint8 { Host, Us };

    bool isEnabled = true;
    Layout layout = Layout::Host;
    int minLength = 6;
    Duration keyInterval = 30ms; ///< The longest average.
    Duration silence = 100ms; ///< Ends a scan that has no Enter or Tab.
};

/// What the panel's settings file holds. settings.toml, beside this header, describes each key.
struct KioskSettings {
    enum class Platform : quint8 { Direct, LinuxFb, LinuxFbDrm, Eglfs, X11, Wayland, Offscreen };

    Platform platform = Platform::Direct;
    QString device{}; ///< See PanelOptions.
    DisplaySettings display{};
    std::optional<DisplaySettings> secondDisplay{};
    Duration idleTime = 60s; ///< Until the warning.
    Duration warningTime = 20s;
    Duration blankTime{}; ///< Zero is never.
    Duration cleaningTime = 30s;
    TouchSettings touch{};
    Qt::Corner staffCorner = Qt::TopLeftCorner;
    Duration staffHoldTime = 3s;
    ScannerSettings scanner{};
    KeyboardSettings keyboard{};
    Duration dimTime{}; ///< Zero is never.
    Duration shiftTime =
        3min; ///< Between the attract screen's moves against burn-in. Zero is never.
    OpeningHours hours{};

    /// Reads the settings from TOML. On failure, `error` gets one line for each mistake, in the
    /// form "name:line: key: cause".
    static std::optional<KioskSettings> parse(const QByteArray &toml, const QString &name,
                                              QString *error = nullptr);
};

} // namespace tactus
