#include <tactus/kiosk/panel_platform.h>

#include <tactus/kiosk/kiosk.h>
#include <tactus/kiosk/kiosk_log.h>

#include <QScreen>

#include <cstdio>

namespace tactus {
namespace {

constexpr const char *kNoDisplay =
    "There is no display. On a desktop, set DISPLAY or WAYLAND_DISPLAY. On a panel, check the "
    "\"platform\" in the file that --settings names.";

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
    if (qgetenv("QT_QPA_PLATFORM").startsWith("tactus")) {
        print(message);
    } else {
        // The first sentence gives the cause. The rest is Qt's advice to reinstall, which would
        // mislead.
        print(message.section(". ", 0, 0));
        print(kNoDisplay);
    }
    for (const QString &option : std::as_const(optionsWithoutDisplay()))
        print(QString("--%1 needs no display; see --help.").arg(option));
    std::_Exit(EXIT_FAILURE);
}

/// Normalises a screen's name for comparing. The same connector is HDMI-A-1 to the kernel, HDMI-1
/// to X, and HDMI1 to Qt's own plugins.
QString plainScreenName(const QString &name)
{
    return name.toLower().replace("hdmi-a", "hdmi").remove(u'-').remove(u' ');
}

} // namespace

void choosePlatform(const KioskSettings &settings)
{
    constexpr std::array kPlugins{"tactus", "tactus:fbdev", "tactus:drm", "eglfs",
                                  "xcb",    "wayland",      "offscreen"};
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", kPlugins[size_t(settings.platform)]);
    for (const auto &[name, value] :
         {std::pair("XKB_DEFAULT_LAYOUT", settings.keyboard.layout),
          std::pair("XKB_DEFAULT_VARIANT", settings.keyboard.variant),
          std::pair("XKB_DEFAULT_OPTIONS", settings.keyboard.options)}) {
        if (!value.isEmpty())
            qputenv(name, value.toUtf8());
    }
    qputenv("QT_WAYLAND_DISABLE_WINDOWDECORATION", "1");
    // Panels often report a made-up or infinite DPI, so Qt's automatic scaling is turned off. The
    // `scale` setting takes its place.
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
}

std::unique_ptr<QGuiApplication> startApplication(int &argc, char **argv,
                                                  const KioskOptions &options)
{
    optionsWithoutDisplay() = options.offscreenOptions;
    // Qt's own handler would call _exit(1) on SIGTERM, and so prevent a clean shutdown.
    qputenv("QT_QPA_NO_SIGNAL_HANDLER", "1");
    const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
    auto application = options.makeApplication ? options.makeApplication(argc, argv)
                                               : std::make_unique<QGuiApplication>(argc, argv);
    qInstallMessageHandler(usual);
    if (QGuiApplication::screens().isEmpty()) {
        qCCritical(logKiosk, "%s", kNoDisplay);
        application.reset(); // Destroying the application restores the text console.
        std::exit(EXIT_FAILURE);
    }
    return application;
}

QList<QScreen *> assignScreens(const QStringList &names)
{
    QList<QScreen *> unused = QGuiApplication::screens();
    QStringList known;
    for (const QScreen *screen : std::as_const(unused))
        known.append(screen->name());

    QList<QScreen *> assigned;
    for (const QString &name : names) {
        const auto named = std::ranges::find_if(unused, [&name](const QScreen *screen) {
            return !name.isEmpty() && plainScreenName(screen->name()) == plainScreenName(name);
        });
        assigned.append(named == unused.end() ? nullptr : unused.takeAt(named - unused.begin()));
        if (!assigned.last() && !name.isEmpty()) {
            qCWarning(logKiosk, "There is no free screen \"%s\" among: %s", qPrintable(name),
                      qPrintable(known.join(", ")));
        }
    }
    // If there are too few screens, the earlier windows get them. The first window must be shown,
    // or the kiosk would never report that it is ready.
    if (unused.isEmpty())
        std::stable_partition(assigned.begin(), assigned.end(),
                              [](const QScreen *screen) { return screen; });
    for (QScreen *&screen : assigned) {
        if (!screen && !unused.isEmpty())
            screen = unused.takeFirst();
    }
    return assigned;
}

} // namespace tactus
