#include "cafe.h"

#include <tactus/testing/audit.h>
#include <tactus/testing/monkey.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/selectable.h>

#include <QXmlStreamReader>

using namespace kiosk;
using namespace suite;
using namespace tactus;
using namespace tactus::test;

namespace {

/// Goes through every screen. With TACTUS_TOUR=FOLDER, it saves a picture of each.
void tour(Cafe &cafe, const std::function<void()> &check)
{
    const auto stop = [&](const char *name) {
        if (const QString folder = qEnvironmentVariable("TACTUS_TOUR"); !folder.isEmpty())
            QVERIFY(cafe.stage.screenshot().save(
                QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), name)));
        check();
    };
    stop("0 attract");
    cafe.tap({"start"});
    stop("1 dining");
    cafe.tap({"eat in"});
    stop("2 menu");
    cafe.tap({"Cappuccino", "Oat milk", "Extra shot"});
    stop("3 item");
    cafe.tap({"confirm", "Americano", "confirm"});
    QVERIFY(cafe.till().setSoldOut(cafe.item("Pot of tea"), true));
    stop("4 cart");
    cafe.tap({"search"});
    stop("5 search");
    cafe.stage.keyboard().tap(Qt::Key_Escape);
    cafe.stage.settle();
    cafe.tap({"language"});
    stop("6 languages");
    cafe.stage.keyboard().tap(Qt::Key_Escape);
    cafe.stage.settle();
    cafe.tap({"review"});
    stop("7 review");
    cafe.breakStore();
    cafe.tap({"place order"});
    stop("8 out of order");
    cafe.mendStore();
    cafe.tap({"place order"});
    stop("9 number");
}

} // namespace

class AccessibleScreensTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenPassesTheAudit_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QStringList>("choices");
        const auto addRows = [](const char *name, const QString &theme,
                                const QStringList &choices) {
            QTest::addRow("landscape %s", name) << kLandscape << theme << choices;
            QTest::addRow("portrait %s", name) << QSize(720, 1280) << theme << choices;
        };
        addRows("brand", {}, {});
        addRows("light", "light", {"es"});
        addRows("dark", "dark", {"de"});
        addRows("contrast", {}, {"high contrast"});
        addRows("arabic", {}, {"ar"});
        addRows("large", {}, {"large text"});
        addRows("low", {}, {"low reach"});
        addRows("all", {}, {"de", "large text", "high contrast", "low reach"});
        QTest::newRow("small") << QSize(800, 480) << QString() << QStringList();
    }

    void everyScreenPassesTheAudit()
    {
        QFETCH(QSize, size);
        QFETCH(QString, theme);
        QFETCH(QStringList, choices);
        Cafe cafe(size);
        if (!theme.isEmpty()) {
            ShopSettings settings = cafe.till().shop();
            settings.themeSource = theme;
            cafe.till().setShop(loadShop(settings).shop.value());
            cafe.customers.visit().end();
            cafe.stage.settle();
        }
        for (const QString &choice : std::as_const(choices))
            cafe.tap({byName(choice)});
        tour(cafe, [&] { expectAccessible(cafe.stage); });
    }

    void lowReachKeepsControlsOutOfTheTopThird()
    {
        Cafe cafe({720, 1280});
        cafe.tap({"low reach"});
        tour(cafe, [&] {
            for (const Node *control : byType<Selectable>().all(cafe.stage.scene())) {
                const Scroller *scroller = Scroller::around(*control);
                const Node &area = scroller ? *scroller : *control;
                QVERIFY2(area.sceneRect().top() > cafe.stage.scene().size().height() / 3,
                         qPrintable(control->semantics().name));
            }
        });
    }

    /// TACTUS_MONKEY_STEPS makes it longer.
    void aMonkeyBreaksNothing()
    {
        const int steps = std::max(400, qEnvironmentVariableIntValue("TACTUS_MONKEY_STEPS"));
        for (const QSize size : {QSize(800, 480), QSize(480, 800)}) {
            expectSurvivesMonkey(
                {.steps = steps, .repaintCheckInterval = 50}, [size](Monkey &monkey) {
                    Cafe cafe(size);
                    cafe.start();
                    cafe.tap({"Americano", "confirm"});
                    monkey.play(cafe.stage, [&cafe] {
                        return cafe.till().fault() ? cafe.till().fault()->message() : QString();
                    });
                });
        }
    }

    void everyTranslationIsFinishedAndKeepsItsPlaceholders()
    {
        const auto placeholders = [](const QString &text) {
            return QList{text.count("%1"), text.count("%2")};
        };
        for (const char *folder : {"/framework/translations", "/kiosk_app/screens/translations"}) {
            const QFileInfoList files =
                QDir(SOURCE_FOLDER + QString(folder)).entryInfoList({"*.ts"});
            QCOMPARE(files.size(), 3);
            for (const QFileInfo &info : files) {
                QFile file(info.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly));
                QString source;
                for (QXmlStreamReader xml(&file); xml.readNext() != QXmlStreamReader::Invalid;) {
                    if (xml.isStartElement() && xml.name() == u"source") {
                        source = xml.readElementText();
                    } else if (xml.isStartElement() && xml.name() == u"translation") {
                        const QString words = xml.readElementText();
                        QVERIFY2(!words.isEmpty() && placeholders(words) == placeholders(source),
                                 qPrintable(info.fileName() + ": " + source));
                    }
                }
                QVERIFY(!source.isEmpty());
            }
        }
    }
};

TACTUS_TEST(AccessibleScreensTest)
#include "accessibility_test.moc"
