#include <support/fixtures.h>

#include <tactus/core/feed.h>
#include <tactus/svg/svg_view.h>
#include <tactus/testing/audit.h>

#include <QProperty>
#include <QRandomGenerator>

using namespace tactus;

class SvgViewTest : public QObject {
    Q_OBJECT

    static constexpr const char *kPlant = R"x(<svg viewBox="0 0 400 300" stroke="black">
        <path id="pipe" d="M20 20H380V280" fill="none" stroke-width="6"/>
        <g id="pump" transform="translate(100 150)"><title>Feed pump</title>
            <circle id="body" r="40" fill="red"/><rect x="-60" y="-60" width="120" height="120" fill="none"/>
        </g>
        <rect id="valve" x="250" y="140" width="20" height="20" fill="blue"/>
        <rect id="drain" x="280" y="140" width="20" height="20" fill="blue"/>
        <text id="level" x="200" y="270" font-size="20">0 %</text>
        <rect id="leak" x="20" y="250" width="30" height="30" style="display:none"/></svg>)x";
    static constexpr QRgb kPaper = 0xffffffff;

    /// Counts how much of itself it has had to draw.
    class Plant : public SvgView {
    public:
        Plant() { loadData(kPlant); }

        mutable QRectF drawn;

    private:
        void draw(QPainter &painter) const override
        {
            drawn |= painter.hasClipping() ? painter.clipBoundingRect() : rect();
            SvgView::draw(painter);
        }
    };

private slots:
    void restylesById()
    {
        test::Stage stage({400, 300});
        auto &view = stage.show<Plant>();
        const QPointF body(100, 150);
        SvgElement &pump = view.element("pump");
        pump.setFill(Qt::green);
        QCOMPARE(stage.pixelAt(body), qRgb(0, 255, 0));
        QCOMPARE(stage.pixelAt(QPointF(50, 100)), kPaper);
        view.element("body").setFill(Qt::blue);
        QCOMPARE(stage.pixelAt(body), qRgb(0, 0, 255));
        view.element("body").setFill({});
        pump.setFill({});
        pump.setOpacity(0.5);
        QVERIFY(std::abs(qGreen(stage.pixelAt(body)) - 128) <= 1);
        pump.setVisible(false);
        QCOMPARE(stage.pixelAt(body), kPaper);
        view.element("pipe").setStroke(Qt::red);
        QCOMPARE(stage.pixelAt(QPointF(200, 20)), qRgb(255, 0, 0));

        QVERIFY(!view.element("leak").isVisible());
        view.element("leak").setVisible(true);
        QCOMPARE(stage.pixelAt(QPointF(35, 265)), qRgb(0, 0, 0));
    }

    void aVariantFollowsTheThemeAndIsSpoken()
    {
        test::Stage stage({400, 300});
        auto &view = stage.show<Plant>();
        view.element("pump").setVariant("danger");
        view.element("pipe").setVariant("danger");
        for (const Theme &theme : {Theme::light(), Theme::dark()}) {
            stage.window().setTheme(theme);
            const QRgb danger = stage.scene().styleSheet().style("status", "danger").box.fill;
            QCOMPARE(stage.pixelAt(QPointF(100, 150)), danger);
            QCOMPARE(stage.pixelAt(QPointF(200, 20)), danger);
            QCOMPARE(stage.pixelAt(QPointF(340, 60)), kPaper);
        }
        QCOMPARE(view.element("pump").semantics().name, "Feed pump");
        QCOMPARE(view.element("pump").semantics().value, "danger");
    }

    void aFingerHitsTheNearestShape()
    {
        test::Stage stage({400, 300});
        auto &view = stage.show<Plant>();
        QStringList tapped;
        for (const QString id : {"pump", "body", "valve", "drain", "pipe"})
            view.element(id).onClick(this, [&tapped, id] { tapped += id; });
        view.element("pump").setVisible(false);
        stage.advance(20ms);
        stage.tap(QPointF(100, 150));
        view.element("pump").setVisible(true);
        stage.advance(20ms);
        for (const QPointF point : {QPointF(100, 150), QPointF(50, 100), QPointF(272, 150),
                                    QPointF(278, 150), QPointF(200, 25), QPointF(220, 80)})
            stage.tap(point);
        QCOMPARE(tapped.join(u' '), "body pump valve drain pipe");
    }

    void aFingerReachesPastTheBoundsOfAShapeButNotPastThePage()
    {
        test::Stage stage({600, 300});
        auto &view = stage.show<SvgView>(suite::at(0, 0, 400, 300));
        QVERIFY(view.loadData(R"(<svg viewBox="0 0 400 300">
            <path id="pipe" d="M20 50H396V280" fill="none" stroke="black" stroke-width="4"/>
            <rect id="spare" x="450" y="100" width="50" height="50"/></svg>)"));
        QStringList tapped;
        for (const QString id : {"pipe", "spare"})
            view.element(id).onClick(this, [&tapped, id] { tapped += id; });
        stage.advance(20ms);
        for (const QPointF point : {QPointF(200, 30), QPointF(405, 200), QPointF(475, 125)})
            stage.tap(point);
        QCOMPARE(tapped.join(u' '), "pipe");
        QCOMPARE(stage.count(test::byRole(QAccessible::Button)), 1);
    }

    void aGroupFadesAsAWhole()
    {
        for (const Rotation rotation : {Rotation::None, Rotation::Quarter}) {
            test::Stage stage({400, 400});
            stage.window().setRotation(rotation);
            stage.window().setScale(1.25);
            auto &view = stage.show<SvgView>(suite::at(20, 10, 200, 100));
            QVERIFY(view.loadData(R"(<svg viewBox="0 0 200 100"><g id="pair" opacity="0.5">
                <rect width="60" height="60" fill="red"/>
                <rect id="front" x="40" width="60" height="60" fill="blue"/></g></svg>)"));
            const auto shows = [&](QPointF point, int red, int green) {
                const QRgb pixel = stage.pixelAt(view.mapToScene(point));
                return std::abs(qRed(pixel) - red) <= 2 && std::abs(qGreen(pixel) - green) <= 2;
            };
            QVERIFY(shows({20, 30}, 255, 128) && shows({50, 30}, 128, 128));
            QVERIFY(shows({98, 58}, 128, 128) && shows({102, 58}, 255, 255));
            view.element("pair").setOpacity(0.5);
            QVERIFY(shows({50, 30}, 191, 191));
            view.element("front").setOpacity(0.5);
            QVERIFY(shows({50, 30}, 223, 191));
            QVERIFY(stage.matchesFullRepaint());
        }
    }

    void keysAndAssistiveTechnologyReachTheTargets()
    {
        test::Stage stage({400, 300});
        auto &view = stage.show<Plant>();
        QStringList tapped;
        for (const QString id : {"pump", "valve"})
            view.element(id).onClick(this, [&tapped, id] { tapped += id; });
        view.element("level").setText("53 %");
        test::expectAccessible(stage);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Right, Qt::Key_Return})
            stage.keyboard().tap(key);
        QVERIFY(stage.find(test::byRole(QAccessible::Button, "Feed pump"))
                    .perform(Semantics::Action::Press));
        QCOMPARE(tapped.join(u' '), "valve pump");
        QCOMPARE(stage.find(test::byRole(QAccessible::Indicator)).semantics().value, "53 %");
    }

    void goesStaleWithAnyOfItsFeeds()
    {
        test::Stage stage({400, 300});
        Feed<QString> state(1s);
        Feed<QString> text(1h);
        SvgElement &level = stage.show<Plant>().element("level");
        level.bindVariant(state);
        level.bindText(text);
        state.post("warning");
        text.post("9 %");
        stage.advance(100ms);
        QCOMPARE(level.semantics().value, "9 %, warning");
        stage.advance(2s);
        text.post("8 %");
        stage.advance(100ms);
        QCOMPARE(level.semantics().value, "8 %, out of date");
    }

    void textFollowsTheProperties()
    {
        test::Stage stage({400, 300});
        QProperty<int> percent(1);
        stage.show<Plant>().element("level").setText([&] { return QString::number(percent); });
        const QImage before = stage.screenshot();
        percent = 88;
        stage.advance(20ms);
        QVERIFY(stage.screenshot() != before);
        QVERIFY(stage.matchesFullRepaint());
    }

    void staysSharpWhenItIsEnlarged()
    {
        test::Stage stage({400, 300});
        auto &view = stage.show<Plant>();
        view.setTransform(QTransform::fromScale(8, 8).translate(-60, 0));
        // The valve's outline, which is one unit wide, now runs from 116 to 124.
        QCOMPARE(stage.pixelAt(QPointF(114, 150)), kPaper);
        QCOMPARE(stage.pixelAt(QPointF(117, 150)), qRgb(0, 0, 0));
        QCOMPARE(stage.pixelAt(QPointF(125, 150)), qRgb(0, 0, 255));
    }

    void drawsOnlyWhatChanged()
    {
        test::Stage stage({400, 300});
        auto &view = stage.show<Plant>();
        view.element("valve").onClick(this, [] {});
        stage.advance(100ms);
        view.drawn = {};
        stage.tap("valve");
        stage.settle();
        QCOMPARE(view.drawn, QRectF());
        QVERIFY(!stage.clock().nextDeadline());
        view.element("valve").setFill(Qt::red);
        stage.advance(20ms);
        QVERIFY(view.drawn.contains(QRectF(250, 140, 20, 20)) && view.drawn.width() < 30
                && view.drawn.height() < 30);
    }

    void elementsOutlastTheirFile()
    {
        test::Stage stage({400, 300});
        auto &view = stage.show<Plant>();
        view.element("valve").setFill(Qt::green);
        view.element("pump").onClick(this, [] {});
        QTest::ignoreMessage(QtWarningMsg, "The drawing has no element \"pump\".");
        QVERIFY(
            view.loadData("<svg viewBox='0 0 4 3'><rect id='valve' width='4' height='3'/></svg>"));
        QCOMPARE(stage.pixelAt(QPointF(10, 10)), qRgb(0, 255, 0));
        QVERIFY(!stage.has(test::byRole(QAccessible::Button)));
    }

    void anyChangesMatchAFullRepaint()
    {
        test::Stage stage({420, 320});
        auto &view = stage.show<Plant>();
        QRandomGenerator random(5);
        const QStringList ids{"pipe", "pump", "body", "valve", "level", "leak"};
        const auto color = [&] {
            return random.bounded(3) ? QColor::fromRgba(random.generate()) : QColor();
        };
        const std::vector<std::function<void(SvgElement &)>> changes{
            [&](SvgElement &element) { element.setFill(color()); },
            [&](SvgElement &element) { element.setStroke(color()); },
            [&](SvgElement &element) { element.setOpacity(random.generateDouble()); },
            [&](SvgElement &element) { element.setVisible(random.bounded(3) > 0); },
            [&](SvgElement &element) { element.setVariant(random.bounded(2) ? "warning" : ""); },
            [&](SvgElement &element) { element.setStale(random.bounded(3) == 0); },
            [&](SvgElement &element) { element.setText(QString(random.bounded(9), u'8')); },
            [&](SvgElement &) {
                view.setGeometry({3.5, 3, qreal(random.bounded(410)), qreal(random.bounded(310))});
            }};
        for (int step = 0; step < 300; ++step) {
            changes[random.bounded(int(changes.size()))](
                view.element(ids[random.bounded(ids.size())]));
            stage.advance(20ms);
            QVERIFY2(stage.matchesFullRepaint(), qPrintable(QString::number(step)));
        }
    }
};

TACTUS_TEST(SvgViewTest)
#include "svg_view_test.moc"
