#include <support/fixtures.h>

#include <QRandomGenerator>

using namespace tactus;
using namespace suite;

namespace {

class Disc : public Node {
    bool isHitAt(QPointF local) const override
    {
        return QLineF(local, rect().center()).length() < 50;
    }
};

template <typename T = Node>
T &addTarget(Node &parent, const Props &props)
{
    T &node = parent.add<T>(props);
    node.setHitTarget(true);
    return node;
}

} // namespace

class HitTest : public QObject {
    Q_OBJECT

private slots:
    void paddingAndShapeChangeTheTarget()
    {
        test::Stage stage;
        const auto hitAt = [&](qreal x, qreal y) {
            return stage.events().raycast({x, y}).node.data();
        };
        Node &padded = addTarget(stage.scene().canvas(), at(100, 100, 20, 20));
        padded.setHitPadding({10, 0, -10, 0});
        QCOMPARE(hitAt(90, 110), &padded);
        QCOMPARE(hitAt(110, 110), nullptr);

        Node &disc = addTarget<Disc>(stage.scene().canvas(), at(200, 200, 100, 100));
        QCOMPARE(hitAt(250, 205), &disc);
        QCOMPARE(hitAt(205, 205), nullptr);
    }

    void nothingIsHitOutsideTheWindow()
    {
        test::Stage stage({200, 200});
        Node &wide = addTarget(stage.scene().canvas(), at(-100, 0, 500, 50));
        QCOMPARE(stage.events().raycast({199, 10}).node, &wide);
        QVERIFY(!stage.events().raycast({200, 10}).node);
        QVERIFY(!stage.events().raycast({-1, 10}).node);
    }

    void transformsCountAndPosesDoNot()
    {
        test::Stage stage;
        Node &turned = stage.show<Node>(at(100, 100, 200, 100));
        Node &corner = addTarget(turned, at(0, 0, 20, 20));
        turned.setTransform(QTransform().rotate(90).scale(2, 2));
        corner.setPose({.offset = {500, 0}, .scale = 0.1});
        const QPointF middle = corner.mapToScene({10, 10});
        QCOMPARE(middle, QPointF(280, -30));
        turned.setGeometry({100, 300, 200, 100});
        QCOMPARE(stage.events().raycast({280, 170}).node, &corner);
        QCOMPARE(corner.mapFromScene({280, 170}), QPointF(10, 10));
        QVERIFY(!stage.events().raycast({110, 310}).node);

        turned.setTransform(QTransform::fromScale(0, 0));
        QVERIFY(!stage.events().raycast({200, 350}).node);
        QVERIFY(stage.matchesFullRepaint());
    }

    void aShieldTakesTheHitsOfItsChildren()
    {
        test::Stage stage;
        Node &list = addTarget(stage.scene().canvas(), at(0, 0, 100, 100));
        Node &row = addTarget(list, at(0, 0, 100, 20));
        list.setShieldsChildren(true);
        QCOMPARE(stage.events().raycast({5, 5}).node, &list);
        list.setShieldsChildren(false);
        QCOMPARE(stage.events().raycast({5, 5}).node, &row);
    }

    void theIndexAgreesWithLookingAtEveryNode()
    {
        test::Stage stage({400, 400});
        Node &parent = stage.show<Node>();
        QRandomGenerator random(7);
        const auto anywhere = [&] {
            return QRectF(random.bounded(380), random.bounded(380), random.bounded(60),
                          random.bounded(60));
        };
        for (int step = 0; step < 3000; ++step) {
            const auto count = int(parent.childNodes().size());
            Node *some = count > 0 ? parent.childNodes()[random.bounded(count)] : nullptr;
            const int action = step < 200 ? 0 : random.bounded(40);
            if (action == 0)
                addTarget(parent, {.geometry = anywhere()});
            else if (action == 1)
                some->destroy();
            else if (action == 2)
                some->moveTo(parent, random.bounded(count));
            else if (action < 10)
                some->setVisible(!some->isVisible());
            else
                some->setGeometry(anywhere());

            const QPointF point(random.bounded(400) + 0.5, random.bounded(400) + 0.5);
            QList<Node *> expected;
            for (Node *node : parent.childNodes()) {
                if (node->isVisible() && node->geometry().contains(point))
                    expected.prepend(node);
            }
            QList<Node *> found;
            for (const Hit &hit : stage.events().raycastAll(point))
                found.append(hit.node);
            QCOMPARE(found, expected);
        }
    }
};

TACTUS_TEST(HitTest)
#include "hit_test.moc"
