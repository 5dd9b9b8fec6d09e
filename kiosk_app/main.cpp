#include <commands/command.h>
#include <screens/customer/customer_side.h>

#include <QGuiApplication>
#include <QImageWriter>
#include <QTemporaryDir>

using namespace kiosk;

namespace {

constexpr int kMinSide = 200;
constexpr int kMaxSide = 8192;

void addOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription("A self-order kiosk.\n\n" + describeCommands());
    parser.addOptions(Places::options());
    parser.addOption({"screenshot", "Write the menu screen as a PNG, and exit.", "FILE"});
    parser.addOption({"size", "Of the window or the screenshot.", "WxH", "1280x800"});
}

std::optional<QSize> parseSize(const QString &text)
{
    const QStringList sides = text.toLower().split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    const auto [least, most] = std::minmax({size.width(), size.height()});
    return sides.size() == 2 && least >= kMinSide && most <= kMaxSide ? std::optional(size) : std::nullopt;
}

/// Leaves the state folder alone, so that it works beside a running kiosk.
int writeScreenshot(tactus::Window &window, const QString &shopFolder, const QString &file)
{
    const QTemporaryDir state;
    if (!state.isValid()) {
        qCritical("Cannot make a temporary folder: %s", qUtf8Printable(state.errorString()));
        return BadInput;
    }
    const auto outlet = Outlet::open({shopFolder, state.path()}, window.clock());
    if (!outlet)
        return BadInput;
    CustomerSide customers(window, *outlet);
    customers.showMenu();
    QImageWriter writer(file, "png");
    if (writer.write(window.grab()))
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

    QCommandLineParser options;
    options.addHelpOption();
    options.addVersionOption();
    addOptions(options);
    options.process(QCoreApplication(argc, argv));
    if (options.isSet("screenshot")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    } else if ((qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty()) {
        qCritical("There is no display. --screenshot FILE needs none.");
        return BadInput;
    }
    const QGuiApplication application(argc, argv);
    if (const QStringList words = options.positionalArguments(); !words.isEmpty())
        return refuseUsage(QString("Unexpected '%1'. A command goes before its options.").arg(words.first()));
    const std::optional<QSize> size = parseSize(options.value("size"));
    if (!size) {
        return refuseUsage(QString("--size takes a width and a height from %1 to %2, such as 1280x800.")
                               .arg(kMinSide).arg(kMaxSide));
    }

    const Places places = Places::from(options);
    tactus::Window window;
    window.resize(*size);
    if (options.isSet("screenshot"))
        return writeScreenshot(window, places.shopFolder, options.value("screenshot"));

    const auto outlet = Outlet::open(places, window.clock());
    if (!outlet)
        return BadInput;
    const CustomerSide customers(window, *outlet);
    window.show();
    return QGuiApplication::exec();
}
