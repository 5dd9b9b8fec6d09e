// Input far past each limit of docs/limits.md gets a message, and input at a limit still works.
#include "targets.h"

#include <shop_files/menu_file/menu_reader.h>
#include <shop_files/shop_loader.h>
#include <support/suite.h>

#include <tactus/kiosk/settings_store.h>
#include <tactus/platform/replayer.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/text_entry/keyboard_layout.h>

#include <QDir>
#include <QRegularExpression>

#include <sys/stat.h>

using namespace tactus;
using fuzz::saved;

#define VERIFY_SAYS(message, part)                                                                 \
    do {                                                                                           \
        const QString said = (message);                                                            \
        QVERIFY2(said.contains(part) && said.size() < 1000, qPrintable(said.left(1000)));          \
    } while (false)

namespace {

constexpr auto kBasicShop = "name = 'A'\ncurrency = 'EUR'\nlocale = 'en_IE'\n";

/// `pattern` for each number below `count`, which stands for "@", with the next for "^".
QByteArray numbered(int count, const QByteArray &pattern)
{
    QByteArray all;
    for (int number = 0; number < count; ++number) {
        all += QByteArray(pattern)
                   .replace('@', QByteArray::number(number))
                   .replace('^', QByteArray::number(number + 1));
    }
    return all;
}

template <typename Loaded>
QString errorOf(const QString &path)
{
    QString error;
    Loaded::load(path, &error);
    return error;
}

/// Single quotes stand for double ones.
QString themeError(QByteArray sections)
{
    return errorOf<Theme>(
        saved("limit.json", R"({"extends": "light", )" + sections.replace('\'', '"') + '}'));
}

QString panelError(const QString &path)
{
    QString error;
    SettingsStore::check(path, &error);
    return error.section(u'\n', 0, 0);
}

kiosk::LoadedShop shopWith(const QByteArray &settings, const QByteArray &menu = "Name,Price\nA,1")
{
    saved("menu.csv", menu);
    return kiosk::loadShopFolder(QFileInfo(saved("shop.toml", kBasicShop + settings)).path());
}

QString errorOf(const kiosk::LoadedShop &loaded)
{
    return loaded.problems.errors.value(0).toString();
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsNoFileIsNeverOpened()
    {
        const QString pipe = saved("pipe", {});
        QVERIFY(QFile::remove(pipe) && ::mkfifo(qPrintable(pipe), 0600) == 0);
        for (const QString &path : {pipe, QString("/dev/zero"), QFileInfo(pipe).path()}) {
            const QByteArray quoted = '\'' + path.toUtf8() + '\'';
            VERIFY_SAYS(errorOf<Theme>(path), "not a file");
            VERIFY_SAYS(errorOf<KeyboardLayout>(path), "not a file");
            VERIFY_SAYS(errorOf<Recording>(path), "not a file");
            VERIFY_SAYS(panelError(path), "not a file");
            VERIFY_SAYS(errorOf(shopWith("menu.file = " + quoted)), "not a file");
            VERIFY_SAYS(themeError("'fonts': " + quoted), "fonts: cannot read");
            VERIFY_SAYS(themeError("'styles': {'a': {'picture': " + quoted + "}}"), "no such file");

            const QString settings = saved("shop.toml", {});
            QVERIFY(QFile::remove(settings) && QFile::link(path, settings));
            VERIFY_SAYS(errorOf(kiosk::loadShopFolder(QFileInfo(settings).path())), "not a file");
        }
    }

    void aHugeFileIsNeverRead()
    {
        const QString path = saved("huge", {});
        QVERIFY(QFile::resize(path, 200 << 20)); // Takes no room on the disk.
        VERIFY_SAYS(errorOf<Theme>(path), "larger than 1 MiB");
        VERIFY_SAYS(errorOf<KeyboardLayout>(path), "larger than 64 KiB");
        VERIFY_SAYS(errorOf<Recording>(path), "larger than 32 MiB");
        VERIFY_SAYS(panelError(path), "larger than 256 KiB");
        VERIFY_SAYS(errorOf(shopWith("menu.file = 'huge'")), "larger than 100 MiB");
        VERIFY_SAYS(errorOf(shopWith(QByteArray(1 << 20, '\n'))), "larger than 1 MiB");
        VERIFY_SAYS(themeError("'fonts': 'huge'"), "64 MiB at most");
    }

    void deepNesting()
    {
        const QString json = saved("deep.json", QByteArray(60'000, '['));
        VERIFY_SAYS(errorOf<Theme>(json), "line 1: not valid JSON: too deeply nested");
        VERIFY_SAYS(errorOf<KeyboardLayout>(json), "too deeply nested");

        const QByteArray parts = QByteArray("a.").repeated(100'000) + 'a';
        const std::pair<QByteArray, const char *> cases[]{
            {parts + " = 1", "8 parts"},
            {'[' + parts + ']', "8 parts"},
            {"a = '''\n'''' # '\n" + QByteArray("'='.").repeated(50'000), "8 parts"},
            {"a = " + QByteArray(100'000, '['), "nested"},
            {"a = " + QByteArray("{a.a.a.a.a.a.a.a = ").repeated(255) + '1' + QByteArray(255, '}'),
             "unknown key"},
        };
        for (const auto &[toml, cause] : cases) {
            VERIFY_SAYS(panelError(saved("deep.toml", toml)), cause);
            VERIFY_SAYS(errorOf(shopWith(toml)), cause);
        }
        QVERIFY(shopWith("printer.footer = '..........' # ..........").shop);
    }

    void themesThatExtendWithoutEnd()
    {
        for (int link = 0; link < 100; ++link) {
            saved(QString("link%1.json").arg(link),
                  R"({"extends": "link)" + QByteArray::number(link + 1) + R"(.json"})");
        }
        const QString last = saved("link100.json", R"({"extends": "link90.json"})");
        VERIFY_SAYS(errorOf<Theme>(last), "link100.json would extend itself");
        VERIFY_SAYS(errorOf<Theme>(QString(last).replace("link100", "link0")), "64 files at most");
    }

    void themesThatMultiply()
    {
        VERIFY_SAYS(themeError("'tokens': {" + numbered(100, "'t@': 'mix($t^, $t^, 50%)',")
                               + "'t100': 'red', 'ink': '$t0'}"),
                    "more than 12 deep");
        VERIFY_SAYS(themeError("'tokens': {'many': [" + numbered(100'000, "{},") + "{}]},"
                               + "'animations': {" + numbered(10'000, "'a@': {'frames': '$many'},")
                               + "'//': 0}"),
                    "uses of tokens may add up to 2 MiB");
        VERIFY_SAYS(themeError("'styles': {"
                               + numbered(10'000, "'s@': {'like': 's^.v'}, 's^.v': {},")
                               + "'//': 0}"),
                    "draws on over 32 styles");
        VERIFY_SAYS(themeError("'styles': {'" + QByteArray(500'000, 'a') + "': {}}"),
                    "100 characters at most");
        QCOMPARE(themeError("'styles': {"
                            + numbered(10'000, "'s@': {'like': 'button', 'fill': '$ink'},")
                            + "'//': 0}"),
                 "");
    }

    void hugePictures()
    {
        const QString huge = saved("huge.pbm", "P4 30000 30000\n");
        VERIFY_SAYS(themeError("'styles': {'a': {'picture': 'huge.pbm'}}"), "over 4096 pixels");
        for (const char *name : {"0.pbm", "1.pbm"})
            saved(name, "P4 4096 4096\n" + QByteArray(2 << 20, 0));
        VERIFY_SAYS(themeError("'styles': {'a': {'picture': '0.pbm'}, 'b': {'picture': '1.pbm'}}"),
                    "pixels in all");

        test::Stage stage;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("30000 x 30000 is over the limit"));
        const auto &image = stage.show<Image>(huge);
        Image::waitForPictures(stage.scene());
        QCOMPARE(image.status(), Image::Status::Missing);
    }

    void aMegabyteOfName()
    {
        const QByteArray name(1'000'000, 'x');
        VERIFY_SAYS(errorOf(shopWith({}, "Name,Price\n" + name + ",1")),
                    "row 2, column A: the cell is longer");
        VERIFY_SAYS(errorOf(shopWith("options.a.choices = '" + name + "'")),
                    "line 4: a key or a text can have at most");
        VERIFY_SAYS(errorOf(shopWith({},
                                     "ID,Name,Regular price,Categories,Parent\n1,A,,"
                                         + name.left(300) + ",\n2,B,1,,id:1")),
                    "longer than 200");
    }

    void aPileOfAccents()
    {
        const QByteArray pile = QByteArray("\u0301\u0323").repeated(15'000);
        VERIFY_SAYS(errorOf(shopWith({}, "Name,Price\na" + pile + ",1")), "at most 100 accents");
        VERIFY_SAYS(
            errorOf<KeyboardLayout>(saved("pile.json", "{\"letters\": [\"" + pile + "\"]}")),
            "letters, row 1: longer than");
    }

    void aMegabyteOfLabel()
    {
        for (const QString piece : {"x", "word ", "\n", "سلام a ", "\u0301"}) {
            const QString text = "a" + piece.repeated(1'000'000 / piece.size());
            QVERIFY(TextLayout(text, Font(), {.maxWidth = 300, .maxLines = 0}).isElided());
        }
        test::Stage stage;
        const QImage blank = stage.screenshot();
        stage.show<Label>(QString("word ").repeated(200'000));
        QVERIFY(stage.screenshot() != blank);
    }

    void manyChoicesAndGroups()
    {
        VERIFY_SAYS(errorOf(shopWith("options.a.choices = [" + numbered(50'000, "'@',") + ']')),
                    "from 1 to 100 choices");
        VERIFY_SAYS(errorOf(shopWith(numbered(1001, "options.g@.choices = 'a'\n"))),
                    "line 1004, options.g1000: there can be at most 1000");
    }

    void aRecordingOfTinySteps()
    {
        const QByteArray steps = QByteArray("0 wait\n").repeated(2'000'000);
        VERIFY_SAYS(errorOf<Recording>(saved("long.input", Recording::versionLine() + steps)),
                    "more than 2000000 lines");
    }

    void aFloodOfTouches()
    {
        test::Stage stage;
        int clicks = 0;
        stage.show<Button>({.name = "pay"}, "Pay").onClick(this, [&] { ++clicks; });
        Replayer player(stage.window());
        player.start(
            Recording::load(saved("flood.input",
                                  Recording::versionLine() + numbered(2000, "0 down 1 @ 400 300\n")
                                      + "1 cancel 1\n"))
                .value());
        stage.clock().advance(500us);
        QVERIFY(stage.events().pointer(63) && !stage.events().pointer(64));
        stage.advance(1s);
        QVERIFY(!stage.events().pointer(0));
        QCOMPARE(clicks, 0);
        stage.tap("pay");
        QCOMPARE(clicks, 1);
    }
};

TACTUS_TEST(LimitsTest)
#include "limits_test.moc"
