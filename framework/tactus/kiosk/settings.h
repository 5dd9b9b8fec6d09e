#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/opening_hours.h>
#include <tactus/paint/rotation.h>
#include <tactus/platform/touch_settings.h>

#include <QSizeF>
#include <QStringList>
#include <QTransform>

namespace tactus {

/// The settings for one display and its touchscreen.
struct DisplaySettings {
    QString screen{}; ///< The QScreen's name. If it is empty, screens are used in order.
    QString touchDevice{}; ///< See `Window::setTouchDevice`.
    /// If it is not set, the kernel's panel orientation is used. See `Window::setRotation`.
    std::optional<Rotation> rotation{};
    QSizeF size{}; ///< The size in millimetres, or an empty size if unknown.
    qreal scale = 1;
    /// Maps a reported touch position to the true one. Both are fractions of the display's size
    /// before rotation.
    QTransform touchTransform{};
    bool touchIsMouse = false;
    QStringList keyDevices{}; ///< See `Window::setKeyDevices`.

    QString backlight{}; ///< The name of an entry in /sys/class/backlight, or a full path.
    /// The brightness in percent. If it is not set, the backlight keeps the level that it has.
    std::optional<int> brightness{};
    int dimBrightness = 20;
    bool powersOff = true; ///< Whether the display is also powered off when the screen blanks.
};

/// The layout of hardware keyboards and scanners, by its XKB names. Leave them empty for the US
/// layout.
struct KeyboardSettings {
    QString layout{};
    QString variant{};
    QString options{};
};

/// The settings by which a barcode scanner's keystrokes are told from a person's typing.
struct ScannerSettings {
    enum class Layout : quint8 { Host, Us };

    bool isEnabled = true;
    Layout layout = Layout::Host;
    int minLength = 6;
    Duration keyInterval = 30ms; ///< A scan's keys come at most this far apart, on average.
    Duration silence = 100ms; ///< A pause this long ends a scan that has no Enter or Tab.
};

/// The contents of a panel's settings file. The file settings.toml, beside this header, describes
/// each key.
struct TACTUS_EXPORT KioskSettings {
    enum class Platform : quint8 { Direct, LinuxFb, LinuxFbDrm, Eglfs, X11, Wayland, Offscreen };

    Platform platform = Platform::Direct;
    QString device{}; ///< The display device. See `PanelOptions::device`.
    DisplaySettings display{};
    std::optional<DisplaySettings> secondDisplay{};
    Duration idleTime = 60s; ///< The idle time after which the timeout warning appears.
    Duration warningTime = 20s;
    Duration blankTime{}; ///< The idle time until the screen blanks. Zero turns blanking off.
    Duration cleaningTime = 30s;
    TouchSettings touch{};
    Qt::Corner staffCorner = Qt::TopLeftCorner;
    Duration staffHoldTime = 3s;
    ScannerSettings scanner{};
    KeyboardSettings keyboard{};
    Duration dimTime{}; ///< The idle time until the screen dims. Zero turns dimming off.
    /// How often the attract screen shifts by a few pixels, to prevent burn-in. Zero turns this
    /// off.
    Duration shiftTime = 3min;
    OpeningHours hours{};

    /// Reads the settings from TOML. On failure, `error` gets one line for each mistake, in the
    /// form "name:line: key: cause".
    static std::optional<KioskSettings> parse(const QByteArray &toml, const QString &name,
                                              QString *error = nullptr);
};

} // namespace tactus
