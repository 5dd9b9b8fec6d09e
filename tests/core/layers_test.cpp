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

/// Lists the system headers that `source` includes, and the compiler extensions that it uses
/// without testing for the compiler.
QStringList unportablePartsOf(QString source)
{
    // Headers of the standard library have no ".h", and these libraries run wherever Qt does.
    static const QRegularExpression portableHeader(
        R"(^(\w+$|tactus/|Qt\w+/|toml\+\+/|absl/|qrcodegen|hb[-.]|fribidi|md4c|fontconfig/|freetype/|ft2build))");
    static const QRegularExpression compilerHeader(R"(^(cxxabi|\w*intrin|arm_neon)\.h$)");
    static const QRegularExpression compilerTest(
        R"(#\s*(el)?if.*(__GNUC__|__clang__|Q_CC_|__has_\w+|__SIZEOF_INT128__))");
    static const QRegularExpression comment("//.*");

    source.remove(comment);
    QStringList parts;
    QStringList extensions =
        captures(source, R"(\b(__attribute__|__builtin_\w+|__int128|__extension__|gnu::\w+))");
    for (const QString &header : captures(source, R"(#\s*include\s*[<"](.*?)[>"])")) {
        if (header.contains(compilerHeader))
            extensions.append(header);
        else if (!header.contains(portableHeader) && !header.endsWith(u".moc"))
            parts.append(header);
    }
    if (!source.contains(compilerTest))
        parts += extensions;
    parts.removeDuplicates();
    return parts;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void foldersIncludeOnlyThoseAbove()
    {
        const QStringList layers{"core",   "paint",    "theme",    "scene",   "events",
                                 "layout", "widgets",  "platform", "panel",   "kiosk",
                                 "pos",    "printing", "svg",      "testing", "desktop"};
        const QStringList files = filesIn("framework/tactus", {"*.h", "*.cpp"});
        QVERIFY(files.size() > 50);
        for (const QString &file : files) {
            if (file.endsWith(u"/tactus/tactus.h"))
                continue;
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

    void usersNeedOnlyInstalledHeaders()
    {
        const QStringList installed =
            captures(contentsOf(SOURCE_DIR "/framework/public_headers.cmake"), R"(([\w/]+\.h)\b)");
        QVERIFY(installed.contains("tactus.h"));
        QStringList files;
        for (const QString &header : installed)
            files.append(SOURCE_DIR "/framework/tactus/" + header);
        for (const char *folder :
             {"kiosk_app", "gallery", "examples", "tests/docs", "tests/install"})
            files += filesIn(folder, {"*.h", "*.cpp"});
        for (const QString &file : files) {
            QVERIFY2(QFile::exists(file), qPrintable(file));
            const QString source = contentsOf(file);
            for (const QString &used : captures(source, "#include <tactus/(.*?)>"))
                QVERIFY2(installed.contains(used), qPrintable(file + " includes " + used));
            const bool isOurs = file.contains(u"/framework/tactus/");
            QVERIFY2(!isOurs || !source.contains(u"using namespace"), qPrintable(file));
        }
    }

    void onlyThePanelCallsLinuxOrNeedsGcc()
    {
        const QStringList allowed{
            "panel/",
            "kiosk/",
            // Qt cannot write to a USB printer without blocking, or say what the kernel has yet to
            // send to a socket or a serial port.
            "printing/printer_link.cpp",
            // The fake printer is the far end of such a link: a pseudo-terminal, or a socket whose
            // buffering it controls.
            "testing/printer_device.cpp",
        };
        QStringList offences;
        for (const QString &file : filesIn("framework/tactus", {"*.h", "*.cpp"})) {
            const QString name = QDir(SOURCE_DIR "/framework/tactus").relativeFilePath(file);
            const auto covers = [&name](const QString &start) { return name.startsWith(start); };
            const QStringList parts = unportablePartsOf(contentsOf(file));
            if (!parts.isEmpty() && std::ranges::none_of(allowed, covers))
                offences.append(name + " uses " + parts.join(", "));
        }
        QVERIFY2(offences.isEmpty(), qPrintable(offences.join(u'\n')));
    }

    void unportableCodeIsRecognised()
    {
        QCOMPARE(unportablePartsOf("#include <vector>\n#include <QFile>\n#include <unistd.h>\n"
                                   "#include <tactus/core/files.h>\n#include <sys/mman.h>\n"),
                 (QStringList{"unistd.h", "sys/mman.h"}));
        const QString extensions =
            "#include <cxxabi.h>\nint x __attribute__((unused)) = __builtin_LINE();\n";
        QCOMPARE(unportablePartsOf(extensions),
                 (QStringList{"__attribute__", "__builtin_LINE", "cxxabi.h"}));
        QCOMPARE(unportablePartsOf("#if defined(__GNUC__)\n" + extensions), QStringList());
        QCOMPARE(unportablePartsOf("#if __has_include(<unistd.h>)\n#include <unistd.h>\n"),
                 QStringList{"unistd.h"});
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
