#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/settings.h>
#include <tactus/platform/window.h>

namespace tactus {

struct Calibration;
class ScreenPower;
class ServiceScreen;

/// Fits a window out for the public: the panel's settings and calibration, the guards, the barcode
/// scanner, and the screens that staff need. A Kiosk makes one for each window; a test puts one on
/// the window of its stage.
class TACTUS_EXPORT Terminal : public QObject {
    Q_OBJECT

public:
    /// Uses `settings.display`. Without a `calibrationFile`, a calibration lasts only as long as
    /// the terminal. `window` has to outlive it.
    explicit Terminal(Window &window, const KioskSettings &settings = {},
                      QString calibrationFile = {});
    ~Terminal() override;

    /// Null for a node whose window has none.
    static Terminal *of(const Node &node);

    Window &window() const { return m_window; }
    const KioskSettings &settings() const { return m_settings; }

    /// In percent, from 5 to 100. It sets the backlight, or darkens the picture if there is none.
    void setBrightness(int percent);
    int brightness() const;
    /// Turns the picture black and the display off, as the settings' blank time does. The touch or
    /// key that wakes it does nothing else. A scan wakes it, and is delivered.
    void blank();
    void wake();
    bool isBlank() const;
    /// While set, it neither dims nor blanks by itself. A Visit sets this while a customer is
    /// there.
    void setKeepsAwake(bool keepsAwake);

    /// Each of these three replaces the one that is showing, and ends by itself.
    /// Ignores all input for the settings' cleaning time.
    void startCleaning();
    /// Also measures the panel, unless the settings give its size.
    void startCalibration();
    void startTouchTest();
    /// Whether one of them is showing. Scans and the staff gesture are ignored meanwhile.
    bool isInService() const;

    /// Has the codes for which `isFor` is true arrive at `other` instead, for as long as that
    /// lives. It replaces the last such call.
    void divertScans(Terminal &other, std::function<bool(const QString &code)> isFor);

signals:
    /// A press, a key, a scan, or movement of more than 3 mm; never a contact that rests.
    void activity();
    /// None of its keys has reached a widget.
    void scanned(const QString &code);
    /// The staff corner has been held. That contact clicks nothing.
    void staffGesture();
    void blankChanged(bool isBlank);
    void serviceEnded();

private:
    struct Filters;

    void useCalibration(const Calibration &calibration);
    void keepCalibration(const Calibration &calibration);
    template <typename Screen, typename... Arguments>
    Screen &startService(Arguments &&...arguments);
    void onActivity();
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
