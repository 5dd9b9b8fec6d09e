#include <support/fixtures.h>

#include <tactus/paint/color.h>

#include <QSaveFile>
#include <QSignalSpy>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace tactus;
using namespace suite;

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void aTokenChangesEveryStyleThatFollowsFromIt();
    void anApplicationsStylesCombineWithAnyTheme();
    void stylesFallBackInTheWrittenOrder();
    void tokensCanBeReadFromCpp();
    void aTokenThatCannotBeReadSaysWhy();
    void filesAreReadAsPeopleSaveThem_data();
    void filesAreReadAsPeopleSaveThem();
    void anErrorNamesItsPlaceAndCause_data();
    void anErrorNamesItsPlaceAndCause();
    void savingReloadsAndABrokenFileKeepsTheOldLook();

private:
    /// By replacing the file, as editors do.
    QString save(const QByteArray &contents)
    {
        QSaveFile file(m_folder.filePath("brand.json"));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) < 0 || !file.commit())
            throw std::runtime_error("cannot save the theme");
        return file.fileName();
    }

    QTemporaryDir m_folder;
};

// Defined after the class, since moc loses its way in raw strings.

void ThemeTest::aTokenChangesEveryStyleThatFollowsFromIt()
{
    const StyleSheet sheet({themeWith(R"("tokens": {"accent": "#aa5500", "radius": "2mm"})"), 10});
    QCOMPARE(sheet.style("button", "primary").box.fill, 0xffaa5500);
    QCOMPARE(sheet.style("button", "tile", {State::Pressed}).box.fill,
             mix(0xffffffff, 0xffaa5500, 0.11));
    QCOMPARE(sheet.style("button").box.radius, 20);
    QCOMPARE(sheet.style("button").minSize, QSizeF(120, 120));
}

void ThemeTest::anApplicationsStylesCombineWithAnyTheme()
{
    const QTemporaryDir folder;
    QFile own(folder.filePath("own.json"));
    QVERIFY(own.open(QIODevice::WriteOnly));
    own.write(R"({"styles": {"panel.brand": {"like": "panel.card", "fill": "$accent"}}})");
    own.close();

    const StyleSheet sheet({Theme::combine({own.fileName(), "dark"}).value()});
    QCOMPARE(sheet.style("panel", "brand").box.fill, 0xff8fb0ff);
    QString error;
    QVERIFY(!Theme::combine({own.fileName(), "missing.json"}, &error));
    QVERIFY(error.startsWith("missing.json"));
}

void ThemeTest::stylesFallBackInTheWrittenOrder()
{
    const StyleSheet sheet({themeWith(R"("styles": {
        "*": {"radius": 1},
        "base": {"gap": 2, "padding": 2, "pressed": {"minWidth": 7}},
        "base.loud": {"padding": 3, "iconSize": 3},
        "own": {"like": "base", "iconSize": 4, "minWidth": 4, "checked": {"minWidth": 6, "minHeight": 6}},
        "own.loud": {"minWidth": 5, "checked": {"pressed": {"minHeight": 8}}}})")});
    const Style &loud = sheet.style("own", "loud");
    QCOMPARE(
        (QList{loud.box.radius, loud.gap, loud.padding.top(), loud.iconSize, loud.minSize.width()}),
        (QList<qreal>{1, 2, 3, 4, 5}));
    QCOMPARE(sheet.style("own", "loud", {.checked = true}).minSize, QSizeF(6, 6));
    QCOMPARE(sheet.style("own", "loud", {State::Pressed, true}).minSize, QSizeF(7, 8));

    QTest::ignoreMessage(QtWarningMsg, "The theme has no style \"own.lod\".");
    QCOMPARE(sheet.style("own", "lod").minSize.width(), 4);
}

void ThemeTest::tokensCanBeReadFromCpp()
{
    const Theme theme = themeWith(R"x("tokens": {"ember": "#f80"}, "appTokens": {"heat": "$ember",
        "pipe": "max(2mm, 6)", "limit": -2.5, "rest": "300000ms"})x");
    QCOMPARE(theme.color("heat"), 0xffff8800);
    QCOMPARE(theme.color("$Accent"), 0xff2454d3);
    QVERIFY(theme.length("pipe") == (2_mm).atLeast(6));
    QCOMPARE(theme.number("limit"), -2.5);
    QVERIFY(theme.duration("rest") == 300s);

    test::Stage stage;
    stage.setDotsPerInch(254);
    stage.window().setTheme(theme);
    const Node &node = stage.show<Node>();
    QCOMPARE(node.styleSheet().color("heat"), 0xffff8800);
    QCOMPARE(node.styleSheet().length("pipe"), 20);
    QCOMPARE(node.styleSheet().number("strong"), 600);
    QVERIFY(node.styleSheet().duration("quick") == 120ms);
    stage.window().setTheme(Theme::dark());
    QCOMPARE(node.styleSheet().color("accent"), 0xff8fb0ff);

    const QString brand = save(R"({"extends": ")" + m_folder.filePath("app.json").toUtf8()
                               + R"(", "tokens": {"heat": "red"}})");
    QFile app(m_folder.filePath("app.json"));
    QVERIFY(app.open(QIODevice::WriteOnly));
    app.write(R"({"extends": "light", "appTokens": {"heat": "blue"}})");
    app.close();
    QCOMPARE(Theme::load(brand).value().color("heat"), 0xffff0000);
}

void ThemeTest::aTokenThatCannotBeReadSaysWhy()
{
    QString error;
    QVERIFY(!Theme::light().color("acent", &error));
    QVERIFY2(error.contains("there is no token \"acent\""), qPrintable(error));
    QVERIFY(!Theme::light().length("accent", &error));
    QVERIFY2(error.contains("tokens > accent: expected a length"), qPrintable(error));
    QVERIFY(!Theme::light().number("target"));
    QVERIFY(!Theme::light().duration("font"));

    const StyleSheet sheet;
    QTest::failOnWarning(QRegularExpression(".*"));
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("tokens > radius: expected a colour"));
    for (int time = 0; time < 2; ++time)
        QCOMPARE(sheet.color("radius"), 0xffff00ff);
}

void ThemeTest::filesAreReadAsPeopleSaveThem_data()
{
    const QString json = R"({"format": 1, "extends": "dark", "tokens": {"accent": "#ff000080"}})";
    QTest::addColumn<QByteArray>("contents");
    QTest::newRow("byte order mark") << "\xef\xbb\xbf" + json.toUtf8();
    QTest::newRow("UTF-16") << QByteArray(
        QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(json));
    QTest::newRow("capitals") << json.toUpper().toUtf8();
    QTest::newRow("notes and spaces")
        << "{\"// by\": 1," + json.sliced(1).toUtf8().replace("dark", " dark ");
}

void ThemeTest::filesAreReadAsPeopleSaveThem()
{
    QFETCH(QByteArray, contents);
    QString error;
    const std::optional<Theme> theme = Theme::load(save(contents), &error);
    QCOMPARE(error, "");
    QCOMPARE(StyleSheet({theme.value_or(Theme::light())}).style("button", "primary").box.fill,
             0x80ff0000);
}

void ThemeTest::anErrorNamesItsPlaceAndCause_data()
{
    QTest::addColumn<QByteArray>("contents");
    QTest::addColumn<QString>("message");
    const auto row = [](const char *name, const QByteArray &sections, const char *message) {
        QTest::newRow(name) << R"({"extends": "light", )" + sections + '}' << message;
    };
    row("syntax", "\n\"tokens\": {\n\"ink\" \"#000\"}", "brand.json: line 3: not valid JSON");
    row("colour", R"("tokens": {"ink": "#12"})", "brand.json: tokens > ink: expected a colour");
    row("length", R"("styles": {"button": {"pressed": {"radius": -1}}})",
        "brand.json: styles > button > pressed > radius: expected a length");
    row("property", R"("styles": {"button": {"colour": "red"}})",
        "button > colour: there is no such property");
    row("later format", R"("format": 2, "shiny": {})",
        "brand.json: format: this file is for a later");
    row("section", R"("style": {})", "brand.json: style: a theme has only the sections");
    row("missing token", R"("tokens": {"ink": "$black"})",
        "tokens > ink: there is no token \"black\"");
    row("misspelt token", R"("tokens": {"acent": "red"})",
        "tokens > acent: no style uses this token");
    row("application's token", R"("appTokens": {"heat": "#12"})",
        "appTokens > heat: expected a colour");
    const auto fill = [&](const char *value, const char *message) {
        row(value, R"("styles": {"button": {"fill": ")" + QByteArray(value) + "\"}}", message);
    };
    fill("linear-gradient(red)", "fill: a gradient has 2 to 16 colours");
    fill("linear-gradient(90, red, blue)", "fill: expected a colour");
    fill("linear-gradient(to top left, red, blue)", "give an angle");
    fill("linear-gradient(red 60%, blue 40%)", "must not go backwards");
    fill("linear-gradient(red, blue 140%)", "expected a share from 0% to 100%");
    fill("radial-gradient(at 5%, red, blue)", "write the centre");
    QImage dot(8, 8, QImage::Format_RGB32);
    dot.fill(0);
    dot.save(m_folder.filePath("dot.png"));
    row("slices", R"("styles": {"button": {"picture": {"file": "dot.png", "slices": [1, 4]}}})",
        "picture: the slices leave no middle in a picture of 8 x 8 pixels");
    row("slices of nothing", R"("styles": {"button": {"picture": {"slices": 1}}})",
        "\"file\" is missing");
    row("circle of tokens", R"("tokens": {"ink": "$well"})", "in a circle");
    row("circle of styles", R"("styles": {"control": {"like": "button"}})", "in a circle");
    row("picture", R"("styles": {"button": {"picture": "gone.png"}})", "picture: cannot read");
    row("font", R"("fonts": ["brand.json"])", "fonts: cannot read");
    row("blank font", R"("fonts": "")", "fonts: expected the name of a file");
    row("repeated key", R"("styles": {"label": {"gap": 1}, "button": {"gap": 1}, "label": {}})",
        "line 1: \"label\" comes twice");
    row("encoding", "\n\"tokens\": {\"font\": \"Caf\xe9\"}", "line 2: this is not UTF-8");
    row("animation", R"("styles": {"button": {"animation": "spin"}})",
        "there is no animation \"spin\"");
    QTest::newRow("itself") << QByteArray(R"({"extends": "brand.json"})") << "would extend itself";
    QTest::newRow("no parent") << QByteArray(R"({"extends": "lite"})")
                               << "is no file, and not light";
    QTest::newRow("blank parent") << QByteArray(R"({"extends": " "})")
                                  << "extends: this is blank; name light";
    QTest::newRow("no base") << QByteArray("{}") << R"(add "extends": "light")";
    QTest::newRow("too large") << QByteArray(2 << 20, ' ') << "larger than 1 MiB";
}

void ThemeTest::anErrorNamesItsPlaceAndCause()
{
    QFETCH(QByteArray, contents);
    QFETCH(QString, message);
    QString error;
    QVERIFY(!Theme::load(save(contents), &error));
    QVERIFY2(error.contains(message), qPrintable(error));
}

void ThemeTest::savingReloadsAndABrokenFileKeepsTheOldLook()
{
    test::Stage stage;
    const auto saveBackground = [this](const QByteArray &color) {
        return save(R"({"extends": "light", "tokens": {"background": ")" + color + R"("}})");
    };
    const auto backgroundLater = [&] {
        stage.advance(200ms);
        return stage.pixelAt({0, 0});
    };
    stage.window().watchTheme(saveBackground("#010203"));
    QCOMPARE(stage.pixelAt({0, 0}), 0xff010203);
    saveBackground("#040506");
    QTRY_COMPARE(backgroundLater(), 0xff040506);

    const QSignalSpy failures(&stage.window(), &Window::themeFailed);
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("tokens > background"));
    saveBackground("#zz");
    QTRY_VERIFY(backgroundLater() && failures.count() == 1);
    QCOMPARE(backgroundLater(), 0xff040506);
    saveBackground("#070809");
    QTRY_COMPARE(backgroundLater(), 0xff070809);
}

TACTUS_TEST(ThemeTest)
#include "theme_test.moc"
