#include <support/suite.h>

#include <QDirIterator>
#include <QRegularExpression>

namespace {

QStringList filesIn(const QString &folder, const QStringList &patterns)
{
    QStringList files;
    for (QDirIterator file(SOURCE_DIR "/" + folder, patterns, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();) {
        files.append(file.next());
    }
    return files;
}

QString contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QStringList captures(const QString &text, const char *pattern)
{
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch &match : expression.globalMatch(text))
        found.append(match.captured(1));
    return found;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void foldersIncludeOnlyThoseAbove()
    {
        const QStringList layers{"core",   "paint",    "theme",    "scene",  "events",
                                 "layout", "widgets",  "platform", "panel",  "kiosk",
                                 "pos",    "printing", "testing",  "desktop"};
        const QStringList files = filesIn("framework/tactus", {"*.h", "*.cpp"});
        QVERIFY(files.size() > 50);
        for (const QString &file : files) {
            const QString own = captures(file, "/framework/tactus/(\\w+)/").last();
            QVERIFY2(layers.contains(own), qPrintable(file));
            const QString source = contentsOf(file);
            for (const QString &used : captures(source, "#include <tactus/(\\w+)/")) {
                QVERIFY2(layers.contains(used) && layers.indexOf(used) <= layers.indexOf(own),
                         qPrintable(file + " includes from " + used));
            }
            // The display and input plugins can be written with nothing else.
            const bool isPlugin = !captures(file, "/tactus/panel/(display|input)/").isEmpty();
            QVERIFY2(isPlugin || captures(source, "#include <tactus/panel/(\\w+)/").isEmpty(),
                     qPrintable(file + " includes from a plugin"));
            QVERIFY2(isPlugin
                         || captures(source, "#include <((?:Qt\\w+/)?(?:private|qpa))/").isEmpty(),
                     qPrintable(file + " uses private Qt API"));
        }
    }

    void theAppsFoldersIncludeOnlyThoseAbove()
    {
        const QStringList domain{"catalog", "orders", "store", "shop"};
        const QStringList layers =
            domain + QStringList{"shop_files", "tickets", "screens", "commands"};
        const QStringList needsNoGui{"core", "pos"};
        for (const QString &own : layers) {
            const QStringList files = filesIn("kiosk_app/" + own, {"*.h", "*.cpp"});
            QVERIFY(!files.isEmpty());
            for (const QString &file : files) {
                QString source = contentsOf(file);
                for (const QString &used : captures(source, "#include <(\\w+)/"))
                    QVERIFY2(layers.indexOf(used) <= layers.indexOf(own),
                             qPrintable(file + ' ' + used));
                QVERIFY2(
                    own == u"store"
                        || captures(source, "\"(SELECT|INSERT|UPDATE|DELETE|PRAGMA) ").isEmpty(),
                    qPrintable(file + " has SQL"));
                // These headers need only Qt Core.
                source.remove("<tactus/printing/printer_settings.h>")
                    .remove("<tactus/panel/draft_file.h>");
                for (const QString &used : captures(source, "#include <tactus/(\\w+)/"))
                    QVERIFY2(!domain.contains(own) || needsNoGui.contains(used), qPrintable(file));
            }
        }
        for (const QString &file : filesIn("kiosk_app/screens/ordering", {"*.h", "*.cpp"})) {
            QVERIFY2(captures(contentsOf(file), "#include <(store|shop)/").isEmpty(),
                     qPrintable(file + " needs more than a catalog"));
        }
    }

    void codeInTheDocsIsCompiled()
    {
        QString compiled;
        for (const char *folder : {"tests", "gallery", "kiosk_app", "examples"}) {
            for (const QString &file : filesIn(folder, {"*.h", "*.cpp"}))
                compiled += contentsOf(file).simplified();
        }
        int blocks = 0;
        for (const QString &page :
             filesIn("docs", {"*.md"}) + QStringList{SOURCE_DIR "/README.md"}) {
            for (const QString &block : captures(contentsOf(page), "```cpp\n(.*?)```")) {
                ++blocks;
                QVERIFY2(compiled.contains(block.simplified()),
                         qPrintable(page + " shows code that no source file has:\n" + block));
            }
        }
        QVERIFY(blocks > 0);
    }
};

TACTUS_TEST(LayersTest)
#include "layers_test.moc"
