// The gallery shows every control. It also makes the screenshots for the documentation.
#include <gallery/gallery_screen.h>

#include <tactus/platform/window_size.h>

#include <QCommandLineParser>
#include <QGuiApplication>

namespace {

int refuse(const QString &message)
{
    qCritical("%s", qUtf8Printable(message));
    return 1;
}

} // namespace

int main(int argc, char **argv)
{
    QCommandLineParser options;
    options.addHelpOption();
    options.addOptions(
        {{"page", "One of " + gallery::pageNames().join(", ") + '.', "NAME", "basics"},
         {"theme",
          "light, dark, high-contrast, compact, compact-dark, compact-high-contrast, or a file to "
          "follow as it is saved.",
          "THEME", "light"},
         {"language", "en or ar.", "CODE", "en"},
         {"size", "Of the window.", "WxH", "1280x800"},
         {"text-scale", "2 is 200 %.", "FACTOR", "1"},
         {"screenshot", "Write a PNG and exit. Needs no display.", "FILE"}});
    options.process(QCoreApplication(argc, argv));
    if (options.isSet("screenshot"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);

    QString error;
    const std::optional<QSize> size = tactus::parseWindowSize(options.value("size"), &error);
    if (!size || !tactus::Theme::load(options.value("theme"), &error))
        return refuse(error);

    gallery::GalleryScreen::setLanguage(options.value("language"));
    tactus::Window window;
    window.resize(*size);
    window.watchTheme(options.value("theme"));
    window.setTextScale(options.value("text-scale").toDouble());
    if (!window.add<gallery::GalleryScreen>(window).showPage(options.value("page")))
        return refuse("--page takes one of " + gallery::pageNames().join(", ") + '.');

    if (const QString file = options.value("screenshot"); !file.isEmpty())
        return window.grab().save(file, "png") ? 0 : refuse("Cannot write " + file);
    window.show();
    return QGuiApplication::exec();
}
