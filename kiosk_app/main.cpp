#include <commands/command.h>
#include <screens/kiosk_app.h>
#include <tools.h>

#include <tactus/kiosk/kiosk.h>
#include <tactus/platform/window_size.h>

#include <QImageWriter>
#include <QTemporaryDir>

using namespace kiosk;

namespace {

void addOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription("A self-order kiosk.\n\n" + describeCommands());
    parser.addOptions(Paths::options());
    parser.addOption({"staff-window", "Show the staff area in a window of its own."});
    parser.addOption({"screenshot", "Write the menu screen as a PNG, and exit.", "FILE"});
    parser.addOption({"size", "Of the window or the screenshot.", "WxH", "1280x800"});
}

tactus::Terminal &addCashierWindow(tactus::Kiosk &application, QSize size)
{
    tactus::Terminal &cashierWindow = application.addTerminal();
    cashierWindow.window().setTitle(QCoreApplication::applicationName() + " (staff)");
    if (!application.isPanel())
        cashierWindow.window().resize(size);
    return cashierWindow;
}

/// Saves the menu screen as a PNG. It uses a temporary state folder, so that it can run beside a
/// running kiosk.
int writeScreenshot(tactus::Terminal &terminal, const QString &shopFolder, const QString &file)
{
    const QTemporaryDir state;
    if (!state.isValid()) {
        qCritical("Cannot make a temporary folder: %s", qUtf8Printable(state.errorString()));
        return BadInput;
    }
    KioskApp app({shopFolder, state.path()}, terminal);
    if (app.state() != KioskApp::State::Open)
        return BadInput;
    app.customers().showMenu();
    QImageWriter writer(file, "png");
    if (writer.write(terminal.window().grab()))
        return Success;
    qCritical("Cannot write %s: %s", qUtf8Printable(file), qUtf8Printable(writer.errorString()));
    return BadInput;
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName("tactus-kiosk");
    QCoreApplication::setApplicationVersion(KIOSK_VERSION);
    if (const std::optional<int> exitCode = runCommand(argc, argv))
        return *exitCode;

    tactus::Kiosk application(argc, argv,
                              {.addOptions = addOptions,
                               .offscreenOptions = {"screenshot"},
                               .makeApplication = makeApplication});
    const QCommandLineParser &options = application.options();
    if (const QStringList words = options.positionalArguments(); !words.isEmpty())
        return refuseUsage(
            QString("Unexpected '%1'. A command goes before its options.").arg(words.first()));
    QString error;
    const std::optional<QSize> size = tactus::parseWindowSize(options.value("size"), &error);
    if (!size)
        return refuseUsage(error);

    const Paths paths = Paths::forKiosk(options);
    tactus::Terminal &terminal = application.addTerminal();
    if (options.isSet("screenshot") || !application.isPanel())
        terminal.window().resize(*size);
    if (options.isSet("screenshot"))
        return writeScreenshot(terminal, paths.shopFolder, options.value("screenshot"));

    if (paths.storeFolder != paths.stateFolder)
        qInfo("The orders of this shop are kept apart, in %s", qUtf8Printable(paths.storeFolder));
    const bool hasCashierWindow = application.hasSecondDisplay() || options.isSet("staff-window");
    const KioskApp app(paths, terminal,
                       hasCashierWindow ? &addCashierWindow(application, *size) : nullptr);
    // On a panel we keep running with a bad shop, and show the errors on screen. Nobody reads a
    // panel's console, and systemd would only restart us.
    const bool waitsForShop = application.isPanel() && app.state() == KioskApp::State::BadShop;
    if (app.state() != KioskApp::State::Open && !waitsForShop)
        return BadInput;
    QObject::connect(&app, &KioskApp::refused, [] { QCoreApplication::exit(BadInput); });
    const std::unique_ptr<QObject> tools = openTools(terminal.window());
    return application.exec();
}
