#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/terminal.h>

#include <QCommandLineParser>
#include <QGuiApplication>

namespace tactus {

/// Lets an application extend a Kiosk's command line, and choose its application class.
struct KioskOptions {
    std::function<void(QCommandLineParser &)> addOptions{};
    /// The names of options that run the program without a display, such as "screenshot". If one is
    /// given, Qt's offscreen platform is used and the panel's settings file is not loaded.
    QStringList offscreenOptions{};
    /// Creates the application object. Set it if you need a subclass of QGuiApplication, as Qt
    /// Widgets does.
    std::function<std::unique_ptr<QGuiApplication>(int &argc, char **argv)> makeApplication{};
};

/// Sets up and runs a kiosk program. Create it in main(), in place of a QGuiApplication.
///
/// Given a settings file, by `--settings` or TACTUS_SETTINGS, it runs as a full-screen panel.
/// Without one it opens ordinary windows on the desktop, or on the machine's own display if there
/// is no desktop.
class TACTUS_EXPORT Kiosk : public QObject {
    Q_OBJECT

public:
    /// Reads the command line and creates the application. It exits the process for `--help`,
    /// `--version`, `--check-settings`, a bad option or a missing display. Bad settings never stop
    /// it: it falls back to the last good ones, or to the defaults. `argc` and `argv` must outlive
    /// the Kiosk.
    Kiosk(int &argc, char **argv, const KioskOptions &options = {});
    ~Kiosk() override;

    const QCommandLineParser &options() const { return m_parser; }
    const KioskSettings &settings() const { return m_settings; }
    bool isPanel() const { return m_isPanel; }
    /// Returns the folder for files that the program keeps between runs. That is STATE_DIRECTORY if
    /// it is set, and otherwise the application's folder in the user's data. The folder may not
    /// exist yet.
    static QString stateDirectory();

    /// Returns whether the settings describe a second display.
    bool hasSecondDisplay() const { return m_settings.secondDisplay.has_value(); }
    /// Creates a window and returns its Terminal. The first call is for the first display, and the
    /// next for the second. On a panel each window fills its screen and cannot be closed, and the
    /// second is shown only while it has a screen of its own.
    Terminal &addTerminal();

    /// Shows the windows and runs the event loop. It returns on SIGTERM or, on a desktop, when the
    /// last window is closed.
    int exec();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Process;

    void readCommandLine(int argc, char **argv, const KioskOptions &options);
    bool waitsForDisplay() const;
    void watchScreen(QScreen *screen);
    void showOnScreens();
    /// With two terminals, decides which one gets the keyboards and scanners that the settings do
    /// not name.
    void shareOutKeyDevices();
    void reportState();

    QCommandLineParser m_parser;
    KioskSettings m_settings;
    bool m_isPanel = false;
    std::unique_ptr<Process> m_process;
};

} // namespace tactus
