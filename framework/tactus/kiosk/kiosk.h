#pragma once

#include <tactus/kiosk/terminal.h>

#include <QCommandLineParser>
#include <QGuiApplication>

namespace tactus {

/// What an application adds to a Kiosk's command line.
struct KioskOptions {
    std::function<void(QCommandLineParser &)> addOptions{};
    /// Options such as "screenshot", with which the program needs no display, reads no settings
    /// from the environment and is no panel.
    QStringList offscreenOptions{};
    /// For a program that needs a subclass of QGuiApplication, as Qt Widgets does.
    std::function<std::unique_ptr<QGuiApplication>(int &argc, char **argv)> makeApplication{};
};

/// A kiosk's process, in place of a QGuiApplication. With a settings file, from `--settings` or
/// TACTUS_SETTINGS, it runs a panel; without one, ordinary windows on a desktop, or on the
/// machine's own display if there is no desktop.
class Kiosk : public QObject {
    Q_OBJECT

public:
    /// Exits the process for `--help`, `--version`, `--check-settings`, a bad option, or a missing
    /// display, but never for bad settings. `argc` and `argv` have to outlive it.
    Kiosk(int &argc, char **argv, const KioskOptions &options = {});
    ~Kiosk() override;

    const QCommandLineParser &options() const { return m_parser; }
    const KioskSettings &settings() const { return m_settings; }
    bool isPanel() const { return m_isPanel; }
    /// STATE_DIRECTORY, or else the application's folder among the user's data. May not exist yet.
    static QString stateDirectory();

    /// Whether the settings have a second display.
    bool hasSecondDisplay() const { return m_settings.secondDisplay.has_value(); }
    /// Makes a window for the first display, then for the second. On a panel it fills its screen
    /// and cannot be closed, and the second shows only while it has a screen of its own.
    Terminal &addTerminal();

    /// Shows the windows and runs until SIGTERM, or until the last is closed on a desktop.
    int exec();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Process;

    void readCommandLine(int argc, char **argv, const KioskOptions &options);
    bool waitsForDisplay() const;
    void watchScreen(QScreen *screen);
    void showOnScreens();
    /// Gives the keyboards and scanners that the settings do not name to one of two terminals.
    void shareOutKeyDevices();
    void reportState();

    QCommandLineParser m_parser;
    KioskSettings m_settings;
    bool m_isPanel = false;
    std::unique_ptr<Process> m_process;
};

} // namespace tactus
