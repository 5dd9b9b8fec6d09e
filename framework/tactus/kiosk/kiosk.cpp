#include <tactus/kiosk/kiosk.h>

#include <tactus/kiosk/kiosk_log.h>
#include <tactus/kiosk/panel_platform.h>
#include <tactus/kiosk/settings_store.h>
#include <tactus/panel/backlight.h>
#include <tactus/panel/panel.h>
#include <tactus/panel/service_manager.h>
#include <tactus/platform/direct_output.h>
#include <tactus/platform/recorder.h>
#include <tactus/platform/replayer.h>
#include <tactus/widgets/pages/toast.h>

#include <QScreen>
#include <QStandardPaths>

#include <cstdio>
#include <list>

namespace tactus {
namespace {

constexpr Duration kSettingsNoticeTime = 20s;
constexpr QPoint kCascadeStep(160, 120);

int checkSettings(const QString &path)
{
    QString error = "Name the file to check with --settings FILE.";
    if (path.isEmpty() || !SettingsStore::check(path, &error)) {
        (void)std::fprintf(stderr, "%s\n", qPrintable(error));
        return EXIT_FAILURE;
    }
    (void)std::printf("%s is good.\n", qPrintable(path));
    return EXIT_SUCCESS;
}

void showOnDesktop(Window &window, int place)
{
    if (window.title().isEmpty()) {
        const QString name = QGuiApplication::applicationDisplayName();
        window.setTitle(place == 0 ? name : QString("%1 (%2)").arg(name).arg(place + 1));
    }
    if (place > 0 && window.position().isNull())
        window.setPosition(place * kCascadeStep);
    window.show();
}

/// Starts the recording that `--record` asks for, and the replay that `--replay` asks for.
bool startRecordAndReplay(const QCommandLineParser &options, Recorder &recorder, Replayer &replayer,
                          QString *error)
{
    std::optional<Recording> recording;
    if (options.isSet("replay")) {
        recording = Recording::load(options.value("replay"), error);
        if (!recording)
            return false;
    }
    if (options.isSet("record") && !recorder.start(options.value("record"), error))
        return false;
    if (recording)
        replayer.start(std::move(*recording));
    return true;
}

} // namespace

struct Kiosk::Process {
    struct Display {
        Display(const KioskSettings &settings, const QString &calibrationFile)
            : terminal(window, settings, calibrationFile)
        {
        }

        Window window;
        Terminal terminal;
    };

    std::optional<SettingsStore> store;
    QString settingsError; ///< Says why the settings file is not in use, if it is not.
    std::unique_ptr<QGuiApplication> application;
    std::optional<ServiceManager> service;
    std::list<Display> displays;
    std::optional<QString> status; ///< The status that was last sent to systemd.
};

Kiosk::Kiosk(int &argc, char **argv, const KioskOptions &options)
    : m_process(std::make_unique<Process>())
{
    ServiceManager::prepareLogging();
    readCommandLine(argc, argv, options);
    if (m_isPanel)
        choosePlatform(m_settings);
    preparePanel({.device = m_settings.device,
                  .waitsForDisplay = waitsForDisplay(),
                  .quitsByKeys = !m_isPanel});
    m_process->application = startApplication(argc, argv, options);
    m_process->service.emplace();
    QGuiApplication::setQuitOnLastWindowClosed(!m_isPanel);
}

Kiosk::~Kiosk() = default;

void Kiosk::readCommandLine(int argc, char **argv, const KioskOptions &options)
{
    // A temporary QCoreApplication gives the parser the program's name, and lets `--help` work
    // without a display.
    auto core = std::make_unique<QCoreApplication>(argc, argv);
    m_parser.addHelpOption();
    m_parser.addVersionOption();
    m_parser.addOptions({{"settings", "Run a panel with these settings.", "FILE"},
                         {"check-settings", "Check the settings file and exit."},
                         {"calibrate", "Begin with the touch calibration."},
                         {"record", "Write the first display's input to a new file.", "FILE"},
                         {"replay", "Play recorded input on the first display.", "FILE"}});
    if (options.addOptions)
        options.addOptions(m_parser);
    m_parser.process(*core);

    const bool isOffscreen = std::ranges::any_of(
        options.offscreenOptions, [this](const QString &name) { return m_parser.isSet(name); });
    const QString path = m_parser.isSet("settings") ? m_parser.value("settings")
                                                    : qEnvironmentVariable("TACTUS_SETTINGS");
    if (m_parser.isSet("check-settings")) {
        core.reset();
        std::exit(checkSettings(path));
    }
    m_isPanel = !isOffscreen && !path.isEmpty();
    if (isOffscreen)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    if (m_isPanel) {
        SettingsStore &store = m_process->store.emplace(path, stateDirectory());
        store.load(&m_process->settingsError);
        m_settings = store.settings();
    }
    for (const QString &line : m_process->settingsError.split(u'\n', Qt::SkipEmptyParts))
        qCWarning(logKiosk, "%s", qPrintable(line));
}

bool Kiosk::waitsForDisplay() const
{
    // If new settings name a display that is not there, the start has to fail. Were we to wait
    // instead, the last good settings would never take over.
    const bool takesAny =
        m_settings.platform == KioskSettings::Platform::Direct && m_settings.device.isEmpty();
    return m_isPanel && ServiceManager::isService() && (takesAny || !m_process->store->isOnTrial());
}

QString Kiosk::stateDirectory()
{
    // systemd separates several folders with colons. We use the first.
    const QString given = qEnvironmentVariable("STATE_DIRECTORY").section(u':', 0, 0);
    return given.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                           : given;
}

Terminal &Kiosk::addTerminal()
{
    std::list<Process::Display> &displays = m_process->displays;
    KioskSettings settings = m_settings;
    if (!displays.empty())
        settings.display = m_settings.secondDisplay.value_or(DisplaySettings());
    // We pick a backlight automatically only for a single display. With two, we cannot know which
    // display it lights.
    const QString platform = QGuiApplication::platformName();
    if (m_isPanel && displays.empty() && !hasSecondDisplay() && platform != u"offscreen"
        && settings.display.backlight.isEmpty())
        settings.display.backlight = Backlight::kAny;
    const QString calibration =
        QString("%1/calibration-%2.json").arg(stateDirectory()).arg(displays.size() + 1);
    Process::Display &added = displays.emplace_back(settings, m_isPanel ? calibration : QString());
    if (m_isPanel)
        added.window.installEventFilter(this);
    return added.terminal;
}

bool Kiosk::eventFilter(QObject *, QEvent *event)
{
    // A window gets an expose event whenever its display is connected or lost, so the status may
    // have changed.
    if (event->type() == QEvent::Expose && m_process->status)
        reportState();
    if (event->type() != QEvent::Close)
        return false;
    event->ignore();
    return true;
}

void Kiosk::watchScreen(QScreen *screen)
{
    connect(screen, &QScreen::geometryChanged, this, &Kiosk::showOnScreens, Qt::QueuedConnection);
}

void Kiosk::showOnScreens()
{
    QStringList names;
    for (const Process::Display &display : m_process->displays)
        names.append(display.terminal.settings().display.screen);
    QList<QScreen *> screens = assignScreens(names);
    for (Process::Display &display : m_process->displays) {
        Window &window = display.window;
        if (QScreen *screen = screens.takeFirst()) {
            window.setScreen(screen);
            // Without a window manager, nothing else would size the window to the screen.
            window.setGeometry(screen->geometry());
            window.showFullScreen();
        } else {
            qCWarning(logKiosk, "A window stays hidden, as there is no screen for it.");
            window.hide();
        }
    }
}

void Kiosk::shareOutKeyDevices()
{
    std::list<Process::Display> &displays = m_process->displays;
    const auto devicesOf = [](const Process::Display &display) {
        return display.terminal.settings().display.keyDevices;
    };
    const auto takesTheRest = [&](const auto &display) { return devicesOf(display).contains("*"); };
    if (displays.size() < 2 || std::ranges::any_of(displays, takesTheRest))
        return;
    // Unnamed devices go to the second display, unless it has named devices of its own. It is the
    // staff's display, where a stray scan is noticed and cannot add to a customer's bill.
    Process::Display &second = *std::next(displays.begin());
    const QString platform = QGuiApplication::platformName();
    const bool tellsDevicesApart = platform == u"tactus" || platform == u"eglfs";
    const bool secondHasItsOwn = tellsDevicesApart && !devicesOf(second).isEmpty();
    Process::Display &owner = secondHasItsOwn ? displays.front() : second;
    owner.window.setKeyDevices(devicesOf(owner) << "*");
}

void Kiosk::reportState()
{
    const DirectOutput *output = DirectOutput::of(m_process->displays.front().window);
    const QString displayError = output ? output->error() : QString();
    QString status = m_process->settingsError.isEmpty() ? "Running" : m_process->settingsError;
    if (!displayError.isEmpty())
        status = "Waiting for a display. " + displayError;
    if (std::exchange(m_process->status, status) == status)
        return;
    if (m_process->store && displayError.isEmpty())
        m_process->store->confirm();
    m_process->service->reportReady(status);
    if (displayError.isEmpty())
        qCInfo(logKiosk, "ready on %s", qPrintable(QGuiApplication::platformName()));
}

int Kiosk::exec()
{
    if (m_process->displays.empty()) {
        qCCritical(logKiosk, "There is nothing to show: call addTerminal() before exec().");
        return EXIT_FAILURE;
    }
    Process::Display &first = m_process->displays.front();
    Recorder recorder(first.window);
    Replayer replayer(first.window);
    if (QString error; !startRecordAndReplay(m_parser, recorder, replayer, &error)) {
        qCCritical(logKiosk, "%s", qPrintable(error));
        return EXIT_FAILURE;
    }
    connect(&first.window, &Window::framePainted, this, &Kiosk::reportState,
            Qt::SingleShotConnection);
    if (const QString &error = m_process->settingsError; !error.isEmpty())
        Toast::show(first.window.scene().root(), error, Toast::Kind::Error, kSettingsNoticeTime);

    if (m_isPanel) {
        for (QScreen *screen : QGuiApplication::screens())
            watchScreen(screen);
        connect(qGuiApp, &QGuiApplication::screenAdded, this, &Kiosk::watchScreen);
        for (const auto change : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved})
            connect(qGuiApp, change, this, &Kiosk::showOnScreens, Qt::QueuedConnection);
        shareOutKeyDevices();
        showOnScreens();
    } else {
        // The windows are shown in reverse, so that the first ends up in front and the others
        // cascade behind it.
        int place = int(m_process->displays.size());
        for (auto display = m_process->displays.rbegin(); place-- > 0; ++display)
            showOnDesktop(display->window, place);
    }
    if (m_parser.isSet("calibrate"))
        first.terminal.startCalibration();

    const int status = QGuiApplication::exec();
    qCInfo(logKiosk, "stopping");
    ServiceManager::reportStopping();
    return status;
}

} // namespace tactus
