#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>

#include <QRegularExpression>

using namespace tactus;
using namespace suite;

class NodeTest : public QObject {
    Q_OBJECT

private slots:
    void activityFollowsTheAncestors()
    {
        test::Stage stage;
        auto loose = std::make_unique<Node>();
        Node &child = loose->add<Node>();
        QVERIFY(!child.isActive());
        Node &parent = stage.scene().canvas().adopt(std::move(loose));
        QVERIFY(child.isActive());
        parent.setVisible(false);
        QVERIFY(child.isVisible() && !child.isActive());
    }

    void destroyDetachesNowAndFreesAfterTheFrame()
    {
        test::Stage stage;
        Node &parent = stage.show<Node>();
        const QPointer<Node> child = &parent.add<Swatch>();
        const QPointer<Node> grandchild = &child->add<Node>();
        child->destroy();
        child->destroy();
        child->setVisible(false);
        child->setVisible(true);
        QVERIFY(parent.childNodes().empty());
        QVERIFY(grandchild && !grandchild->isActive());
        stage.window().renderNow();
        QVERIFY(!child && !grandchild);
    }

    void aParentMayGoBeforeItsDestroyedChild()
    {
        test::Stage stage;
        Node &parent = stage.show<Node>();
        const QPointer<Node> child = &parent.add<Swatch>();
        child->destroy();
        delete &parent;
        QVERIFY(!child);
        QVERIFY(stage.matchesFullRepaint());
    }

    void aNodeCanBeRescuedFromADestroyedParent()
    {
        test::Stage stage;
        Node &parent = stage.show<Node>();
        const QPointer<Node> child = &parent.add<Swatch>();
        parent.destroy();
        child->moveTo(stage.scene().canvas());
        QCOMPARE(stage.pixelAt({5, 5}), 0xffff0000);
        QVERIFY(child && child->isActive());
    }

    void aMoveIntoItselfIsRefused()
    {
        test::Stage stage;
        Node &parent = stage.show<Node>({.name = "outer"});
        QTest::ignoreMessage(QtWarningMsg, "The node \"outer\" cannot move into itself.");
        parent.moveTo(parent.add<Node>());
        QCOMPARE(parent.parentNode(), &stage.scene().canvas());
    }

    void aTreeAtItsDepthLimitWorksAndGrowsNoFurther()
    {
        test::Stage stage;
        Node *node = &stage.show<Node>();
        for (int depth = 3; depth < 256; ++depth) {
            const Props props{.name = "last", .grow = 1};
            node =
                depth % 2 ? static_cast<Node *>(&node->add<Row>(props)) : &node->add<Column>(props);
        }
        int clicks = 0;
        auto &button = node->add<Button>({.name = "deep"}, "Deep");
        button.onClick(this, [&] { ++clicks; });
        stage.tap("deep");
        QCOMPARE(clicks, 1);
        QVERIFY(stage.matchesFullRepaint());

        Node &pair = stage.show<Node>({.name = "pair"});
        pair.add<Node>();
        QTest::ignoreMessage(QtWarningMsg,
                             R"(The node "pair" cannot go into "last": a tree may be 256 deep.)");
        pair.moveTo(*node);
        QCOMPARE(pair.parentNode(), &stage.scene().canvas());
    }

    void nodesPastTheDepthLimitAreLeftOutAndFreed()
    {
        constexpr int kLevels = 10'000;
        for (int refusal = 0; refusal < 2 * (kLevels / 257); ++refusal)
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("may be 256 deep"));
        QPointer<Node> lowest;
        QPointer<Node> innermost;
        {
            test::Stage stage;
            lowest = &stage.show<Node>();
            for (int level = 0; level < kLevels; ++level)
                lowest = &lowest->add<Swatch>();
            QVERIFY(!lowest->isActive());
            QCOMPARE(stage.pixelAt({5, 5}), 0xffff0000);

            auto outermost = std::make_unique<Node>();
            innermost = outermost.get();
            for (int level = 0; level < kLevels; ++level) {
                auto wrapper = std::make_unique<Node>();
                wrapper->adopt(std::move(outermost));
                outermost = std::move(wrapper);
            }
        }
        QTRY_VERIFY(!lowest && !innermost);
    }

    void deactivationStopsTimers()
    {
        test::Stage stage;
        Node &node = stage.show<Node>();
        Timer timer = node.makeTimer();
        bool fired = false;
        timer.start(100ms, [&] { fired = true; });
        node.setVisible(false);
        node.setVisible(true);
        stage.advance(1s);
        QVERIFY(!fired);
    }

    void canvasesStackByOrderAndThenByAge()
    {
        test::Stage stage;
        stage.scene().addCanvas(5).add<Swatch>(at(0, 0, 10, 10), 0xff000001);
        stage.scene().addCanvas(1).add<Swatch>(at(0, 0, 30, 10), 0xff000002);
        stage.scene().addCanvas(1).add<Swatch>(at(0, 0, 20, 10), 0xff000003);
        QCOMPARE(stage.pixelAt({5, 5}), 0xff000001);
        QCOMPARE(stage.pixelAt({15, 5}), 0xff000003);
        QCOMPARE(stage.pixelAt({25, 5}), 0xff000002);
    }

    void groupsFadeTheirSubtreeUnlessItOptsOut()
    {
        test::Stage stage;
        stage.show<Swatch>(0xff000000);
        Node &group = stage.show<Node>();
        group.setOpacity(0.5);
        group.add<Swatch>(at(0, 0, 10, 10), 0xffffffff);
        group.add<Swatch>(at(10, 0, 10, 10), 0xffffffff).setGroup({.ignoreParentGroups = true});
        QVERIFY(std::abs(qRed(stage.pixelAt({5, 5})) - 128) <= 1);
        QCOMPARE(stage.pixelAt({15, 5}), 0xffffffff);
    }

    void transformsClipsAndOffsetsAreDrawn()
    {
        test::Stage stage;
        const QRgb background = stage.pixelAt({0, 0});
        auto &bar = stage.show<Swatch>(at(100, 140, 100, 20));
        bar.setTransform(QTransform().rotate(90));
        QCOMPARE(stage.pixelAt({150, 105}), 0xffff0000);
        QCOMPARE(stage.pixelAt({105, 150}), background);

        Node &window = stage.show<Node>({.geometry = QRectF(300, 100, 50, 50), .clips = true});
        window.add<Swatch>(at(0, 100, 200, 20));
        window.setContentOffset({0, 90});
        QCOMPARE(stage.pixelAt({349, 110}), 0xffff0000);
        QCOMPARE(stage.pixelAt({350, 110}), background);
        QCOMPARE(stage.pixelAt({349, 109}), background);
    }
};

TACTUS_TEST(NodeTest)
#include "node_test.moc"
