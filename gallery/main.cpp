#include <gallery/gallery.h>

#include <tactus/platform/window.h>

#include <QCommandLineParser>
#include <QGuiApplication>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"page", "The page to show.", "NAME", "basics"},
                       {"theme", "A built-in theme or a file.", "THEME", "light"},
                       {"size", "Of the window.", "WxH", "1280x800"},
                       {"text-scale", "2 is 200 %.", "FACTOR", "1"},
                       {"rtl", "Right to left."},
                       {"screenshot", "Write a PNG and exit.", "FILE"}});
    parser.process(application);

    tactus::Window window;
    window.watchTheme(parser.value("theme"));
    window.setTextScale(parser.value("text-scale").toDouble());
    window.setLayoutDirection(parser.isSet("rtl") ? Qt::RightToLeft : Qt::LeftToRight);
    const QStringList size = parser.value("size").split(u'x');
    window.resize(size.value(0).toInt(), size.value(1).toInt());
    window.scene().canvas().adopt(gallery::makePage(parser.value("page")));
    if (parser.isSet("screenshot"))
        return window.grab().save(parser.value("screenshot")) ? 0 : 1;
    window.show();
    return QGuiApplication::exec();
}
