#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/settings.h>
#include <tactus/platform/window.h>

namespace tactus {

struct Calibration;
class ScreenPower;
class ServiceScreen;

/// Prepares a window for unattended public use. It applies the display settings and the touch
/// calibration, filters input, recognises barcode scans, and offers service screens for staff. A
/// Kiosk makes a Terminal for each window. A test can make one for its Stage's window.
class TACTUS_EXPORT Terminal : public QObject {
    Q_OBJECT

public:
    /// Applies `settings` to `window`, which must outlive the terminal. The touch calibration is
    /// stored in `calibrationFile`. Without a file, it lasts only as long as the terminal.
    explicit Terminal(Window &window, const KioskSettings &settings = {},
                      QString calibrationFile = {});
    ~Terminal() override;

    /// Returns the terminal of the node's window, or null if there is none.
    static Terminal *of(const Node &node);

    Window &window() const { return m_window; }
    const KioskSettings &settings() const { return m_settings; }

    /// Sets the brightness, from 5 to 100 percent. Without a backlight, it darkens the picture
    /// instead.
    void setBrightness(int percent);
    int brightness() const;
    /// Blanks the screen now, as happens after the blank time in the settings. The touch or key
    /// that wakes the screen does nothing else. A scan wakes it and is also delivered.
    void blank();
    void wake();
    bool isBlank() const;
    /// While this is set, the screen neither dims nor blanks by itself. A Visit sets it while a
    /// customer is present.
    void setKeepsAwake(bool keepsAwake);

    /// Shows a countdown and ignores all input for the cleaning time in the settings.
    ///
    /// This and the next two functions each open a service screen. It replaces any service screen
    /// that is already showing, and closes by itself.
    void startCleaning();
    /// Starts touch calibration. It also measures the panel, unless the settings give its size.
    void startCalibration();
    void startTouchTest();
    /// Whether a service screen is showing. Scans and the staff gesture are ignored while one is.
    bool isInService() const;

    /// Sends the scans for which `isFor` returns true to `other` instead, for as long as `other`
    /// lives. Each call replaces the previous one.
    void divertScans(Terminal &other, std::function<bool(const QString &code)> isFor);

signals:
    /// Emitted for a press, a key, a scan, or a move of more than 3 mm. A resting finger does not
    /// count.
    void activity();
    /// Emitted when a barcode is scanned. The scanner's keystrokes never reach a widget.
    void scanned(const QString &code);
    /// Emitted when someone has held a finger in the staff corner. That finger clicks nothing.
    void staffGesture();
    void blankChanged(bool isBlank);
    void serviceEnded();

private:
    struct Filters;

    void useCalibration(const Calibration &calibration);
    void keepCalibration(const Calibration &calibration);
    template <typename Screen, typename... Arguments>
    Screen &startService(Arguments &&...arguments);
    /// Returns false if a receiver has deleted the terminal.
    bool onActivity();
    void onScan(const QString &code);
    void deliverScan(const QString &code);
    void onCornerHeld();
    void onBlankChanged(bool isBlank);
    void updateKeepsAwake();

    Window &m_window;
    KioskSettings m_settings;
    QString m_calibrationFile;
    std::unique_ptr<Filters> m_filters;
    std::unique_ptr<ScreenPower> m_power;
    QPointer<Node> m_serviceCanvas;
    QPointer<ServiceScreen> m_service;
    QPointer<Terminal> m_scanTarget;
    std::function<bool(const QString &)> m_isForScanTarget;
    bool m_keepsAwake = false;
};

} // namespace tactus
