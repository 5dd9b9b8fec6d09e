#include <tactus/kiosk/panel_platform.h>

#include <tactus/kiosk/kiosk.h>
#include <tactus/kiosk/kiosk_log.h>
#include <tactus/platform/window.h>

#include <cstdio>

namespace tactus {
namespace {

constexpr const char *kNoDisplay =
    "There is no display. On a desktop, set DISPLAY or WAYLAND_DISPLAY. On a panel, pass "
    "--settings FILE, and check its \"platform\" and that this user may open /dev/fb0 or /dev/dri.";

QStringList &optionsWithoutDisplay()
{
    static QStringList options;
    return options;
}

void exitOnFatal(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    const auto print = [&](const QString &text) {
        (void)std::fprintf(stderr, "%s\n", qPrintable(qFormatLogMessage(type, context, text)));
    };
    if (type != QtFatalMsg) {
        print(message);
        return;
    }
    print(message.section(". ", 0, 0)); // The cause, without Qt's advice to reinstall.
    print(kNoDisplay);
    for (const QString &option : std::as_const(optionsWithoutDisplay()))
        print(QString("--%1 needs no display; see --help.").arg(option));
    std::_Exit(EXIT_FAILURE);
}

} // namespace

void preparePanel(const KioskSettings &settings)
{
    constexpr std::array kPlugins{"linuxfb", "linuxfb", "eglfs", "xcb", "wayland", "offscreen"};
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", kPlugins[size_t(settings.platform)]);
    if (settings.platform == KioskSettings::Platform::LinuxFbDrm)
        qputenv("QT_QPA_FB_DRM", "1");

    const bool usesLibinput = settings.input == KioskSettings::Input::Libinput;
    qputenv(usesLibinput ? "QT_QPA_FB_DISABLE_INPUT" : "QT_QPA_FB_NO_LIBINPUT", "1");
    qputenv(usesLibinput ? "QT_QPA_EGLFS_DISABLE_INPUT" : "QT_QPA_EGLFS_NO_LIBINPUT", "1");

    // Or Ctrl+Alt+Backspace would quit.
    constexpr const char *kKeyboard = "QT_QPA_EVDEV_KEYBOARD_PARAMETERS";
    const QByteArray keyboard = qgetenv(kKeyboard);
    qputenv(kKeyboard, keyboard + (keyboard.isEmpty() ? "disable-zap" : ":disable-zap"));
    qputenv("QT_WAYLAND_DISABLE_WINDOWDECORATION", "1");
    // Scaling by a DPI that may be invented, or infinite, is replaced by the setting.
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
}

std::unique_ptr<QGuiApplication> startApplication(int &argc, char **argv,
                                                  const KioskOptions &options)
{
    optionsWithoutDisplay() = options.offscreenOptions;
    qputenv("QT_QPA_NO_SIGNAL_HANDLER", "1"); // Qt's would _exit(1) on SIGTERM.
    const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
    auto application = options.makeApplication ? options.makeApplication(argc, argv)
                                               : std::make_unique<QGuiApplication>(argc, argv);
    qInstallMessageHandler(usual);
    if (QGuiApplication::screens().isEmpty()) {
        qCCritical(logKiosk, "%s", kNoDisplay);
        application.reset(); // Gives the console back.
        std::exit(EXIT_FAILURE);
    }
    return application;
}

void cancelAllInput()
{
    for (QWindow *candidate : QGuiApplication::allWindows()) {
        if (auto *window = qobject_cast<Window *>(candidate))
            window->cancelInput();
    }
}

} // namespace tactus
