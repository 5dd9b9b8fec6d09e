#include <support/fixtures.h>
#include <support/nesting.h>

#include <tactus/layout/grid.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/label.h>

#include <QRandomGenerator>

using namespace tactus;

namespace {

/// Keeps its area, like text: narrower makes it taller.
class Putty : public Node {
public:
    explicit Putty(QSizeF size) : m_size(size) { }

    void setSize(QSizeF size)
    {
        m_size = size;
        relayout();
    }

    mutable int measurements = 0;

private:
    QSizeF measure(qreal maxWidth) const override
    {
        ++measurements;
        const qreal width = std::clamp<qreal>(maxWidth, 1, m_size.width());
        return {width, m_size.width() * m_size.height() / width};
    }

    QSizeF m_size;
};

int layoutMeasurements = 0;

template <typename Layout>
class Counted : public Layout {
    using Layout::Layout;

    QSizeF measure(qreal maxWidth) const override
    {
        ++layoutMeasurements;
        return Layout::measure(maxWidth);
    }
};

QList<QRectF> childRects(Node &parent)
{
    parent.scene()->sync();
    QList<QRectF> rects;
    for (const Node *child : parent.childNodes())
        rects += child->geometry();
    return rects;
}

QList<QRectF> allRects(Node &root)
{
    QList<QRectF> rects;
    root.scene()->sync();
    for (Node *child : root.childNodes()) {
        if (child->isVisible())
            rects << child->geometry() << allRects(*child);
    }
    return rects;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void anchorsStretchOrAlign()
    {
        test::Stage stage({400, 300});
        Node &page = stage.show<Node>();
        page.add<Node>({.anchors = Anchors::fill({1, 2, 3, 4})});
        page.add<Putty>({.anchors = Anchors::at(Qt::AlignBottom)}, QSizeF(800, 10));
        page.add<Putty>({.anchors = Anchors::at(Qt::AlignRight | Qt::AlignVCenter, {0, 0, 10, 0})},
                        QSizeF(50, 20));
        page.add<Node>({.anchors = Anchors{{0.25, 0.75}, {0.5, 1}}});
        QCOMPARE(
            childRects(page),
            (QList<QRectF>{
                {1, 2, 396, 294}, {0, 280, 400, 20}, {340, 140, 50, 20}, {100, 150, 200, 150}}));
        stage.window().setLayoutDirection(Qt::RightToLeft);
        QCOMPARE(childRects(page)[2], QRectF(10, 140, 50, 20));
    }

    void growingChildrenShareWhatIsLeftWithinTheirLimits()
    {
        test::Stage stage({520, 100});
        auto &row = stage.show<Row>(10);
        row.add<Putty>({.align = Align::End}, QSizeF(40, 30));
        row.add<Node>({.grow = 1});
        row.add<Node>({.grow = 3});
        row.add<Node>({.grow = 5, .maxWidth = 50});
        row.add<Node>({.grow = 1, .visible = false});
        QCOMPARE(childRects(row).first(4),
                 (QList<QRectF>{
                     {0, 70, 40, 30}, {50, 0, 100, 100}, {160, 0, 300, 100}, {470, 0, 50, 100}}));
        row.childNodes()[1]->apply({.minWidth = 250});
        QCOMPARE(childRects(row)[2].width(), 150);
    }

    void theWidestGiveWayFirstAndHeightFollowsWidth()
    {
        test::Stage stage({200, 500});
        auto &column = stage.show<Column>(0);
        auto &row = column.add<Row>(0);
        row.add<Putty>(QSizeF(300, 10));
        row.add<Putty>(QSizeF(50, 10));
        QCOMPARE(childRects(row), (QList<QRectF>{{0, 0, 150, 20}, {150, 0, 50, 20}}));
    }

    void aRowCanWrapAndJustify()
    {
        test::Stage stage({250, 500});
        auto &row = stage.show<Column>().add<Row>(10);
        row.setWraps(true);
        row.setJustify(Align::Center);
        for (int i = 0; i < 3; ++i)
            row.add<Putty>(QSizeF(100, 20 + i));
        QCOMPARE(childRects(row),
                 (QList<QRectF>{{20, 0, 100, 21}, {130, 0, 100, 21}, {75, 31, 100, 22}}));
        QCOMPARE(row.geometry().height(), 53);
    }

    void aGridFitsAsManyColumnsAsItCan()
    {
        test::Stage stage({350, 600});
        auto &grid = stage.show<Column>().add<Grid>(GridSpec{.minCell = {100, 50}, .gap = 10});
        for (int i = 0; i < 4; ++i)
            grid.add<Node>();
        QCOMPARE(childRects(grid).last(2), (QList<QRectF>{{240, 0, 110, 50}, {0, 60, 110, 50}}));
        QCOMPARE(grid.geometry().height(), 110);
        stage.window().setTextScale(1.5);
        QCOMPARE(childRects(grid).last(), QRectF(180, 85, 170, 75));
    }

    void aGridCanIgnoreTheHeightThatItsChildrenPrefer()
    {
        test::Stage stage({350, 600});
        auto &grid = stage.show<Column>().add<Grid>(GridSpec{.minCell = {100, 50}});
        grid.add<Node>().add<Node>({.height = 200});
        QCOMPARE(childRects(grid).first().height(), 200);
        grid.setSpec({.minCell = {100, 50}, .fitsChildren = false});
        QCOMPARE(childRects(grid).first().height(), 50);
    }

    void millimetresAndTheReferenceSizeFollowThePanel()
    {
        test::Stage stage({960, 1600});
        stage.setDotsPerInch(254);
        stage.window().setReferenceSize({800, 480});
        Node &node = stage.show<Node>({.width = 12_mm});
        QCOMPARE(stage.scene().size(), QSizeF(480, 800));
        QCOMPARE(node.geometry().width(), 60);
    }

    void aLabelWrapsAndThenElides()
    {
        test::Stage stage({160, 600});
        auto &label = stage.show<Column>().add<Label>("One");
        const qreal oneLine = childRects(*label.parentNode())[0].height();
        label.setText("A name that is much too long for a single line");
        QVERIFY(childRects(*label.parentNode())[0].height() > 2.5 * oneLine);
        label.setMaxLines(1);
        QCOMPARE(childRects(*label.parentNode())[0].height(), oneLine);
    }

    void aNodeAdaptsToItsSizeWithinTheSameSync()
    {
        struct Shelf : Row {
            void adaptTo(QSizeF room) override
            {
                setOrientation(room.width() >= 500 ? Qt::Horizontal : Qt::Vertical);
            }
        };
        test::Stage stage;
        auto &shelf = stage.window().add<Shelf>(suite::at(0, 0, 600, 400));
        Node &first = shelf.add<Putty>(QSizeF(10, 10));
        auto &second = shelf.add<Putty>(QSizeF(10, 10));
        QList<QSizeF> sizes;
        connect(&shelf, &Node::resized, this, [&](QSizeF size) {
            sizes += size;
            first.setVisible(size.height() > 100);
        });
        QCOMPARE(childRects(shelf).last().topLeft(), QPointF(26, 0));
        stage.window().setTextScale(2);
        shelf.setGeometry({50, 50, 600, 400});
        QCOMPARE(childRects(shelf).last().topLeft(), QPointF(0, 26));
        shelf.setGeometry({50, 50, 600, 80});
        stage.scene().sync();
        QCOMPARE(second.geometry().topLeft(), QPointF(0, 0));
        QCOMPARE(sizes, QList<QSizeF>({{600, 400}, {600, 80}}));
    }

    void aChildMayAskForAllTheWidthThereIs()
    {
        struct Rule : Node {
            QSizeF measure(qreal maxWidth) const override { return {maxWidth, 2}; }
        };
        test::Stage stage;
        auto &inner = stage.window().add<Row>().add<Row>(Space::None);
        inner.add<Putty>(QSizeF(100, 10));
        inner.add<Rule>({.grow = 1});
        QCOMPARE(childRects(inner).last(), QRectF(100, 0, 700, 600));
    }

    void aChangeMeasuresOnlyWhatItConcerns()
    {
        test::Stage stage;
        auto &column = stage.show<Column>();
        auto &changing = column.add<Row>().add<Putty>(QSizeF(10, 10));
        auto &bystander = column.add<Row>().add<Putty>(QSizeF(10, 10));
        stage.scene().sync();
        bystander.measurements = 0;
        changing.setSize({20, 40});
        stage.scene().sync();
        QCOMPARE(bystander.sceneRect().top(), 56);
        QCOMPARE(bystander.measurements, 0);
    }

    void aChangeMeasuresEachLevelAFewTimesHoweverDeepItIs()
    {
        constexpr int kDepth = 200;
        for (const suite::Nesting &nesting : suite::nestings()) {
            test::Stage stage;
            auto &top = stage.show<Column>().add<Column>();
            auto &leaf = suite::nest<Counted>(top, kDepth, nesting).add<Putty>(QSizeF(90, 20));
            stage.scene().sync();
            layoutMeasurements = 0;
            leaf.setSize({120, 20});
            stage.scene().sync();
            const int most = nesting.widens ? kDepth * kDepth : 5 * kDepth;
            QVERIFY2(layoutMeasurements >= kDepth && layoutMeasurements <= most,
                     qPrintable(QString("%1: %2").arg(nesting.name).arg(layoutMeasurements)));
        }
    }

    void aDeepNodeFollowsTheDirectionOfItsAncestors()
    {
        test::Stage stage;
        auto &top = stage.show<Column>();
        auto &fixed = stage.show<Column>();
        fixed.setLayoutDirection(Qt::LeftToRight);
        auto &branch = top.add<Row>();
        const Node &leaf = suite::nest(branch, 5, {});
        stage.window().setLayoutDirection(Qt::RightToLeft);
        QCOMPARE(leaf.layoutDirection(), Qt::RightToLeft);
        branch.moveTo(fixed);
        QCOMPARE(leaf.layoutDirection(), Qt::LeftToRight);
        fixed.setLayoutDirection(Qt::LayoutDirectionAuto);
        QCOMPARE(leaf.layoutDirection(), Qt::RightToLeft);
    }

    void anIncrementalLayoutEqualsAFreshOne()
    {
        for (int seed = 0; seed < 20; ++seed) {
            test::Stage stage({300, 300});
            QRandomGenerator random(seed);
            QList<Node *> containers{&stage.show<Column>()};
            QList<Putty *> leaves;
            const auto any = [&](const auto &list) { return list[random.bounded(list.size())]; };
            const auto anySize = [&] {
                return QSizeF(1 + random.bounded(150), random.bounded(40));
            };
            for (int step = 0; step < 80; ++step) {
                Node *parent = any(containers);
                const int action = random.bounded(leaves.isEmpty() ? 6 : 12);
                if (action < 2)
                    containers += &parent->add<LinearLayout>(Qt::Orientation(1 + action), 4);
                else if (action == 2)
                    containers += &parent->add<Grid>(GridSpec{.columns = random.bounded(3)});
                else if (action < 6)
                    leaves += &parent->add<Putty>({.grow = random.bounded(2)}, anySize());
                else if (action == 6)
                    parent->setVisible(random.bounded(3) > 0);
                else if (action == 7)
                    parent->setAnchors(Anchors::at(Qt::AlignCenter));
                else if (action == 8)
                    any(leaves)->moveTo(*parent, 0);
                else if (action == 9)
                    any(leaves)->apply({.minWidth = random.bounded(90)});
                else
                    any(leaves)->setSize(anySize());
                const QList<QRectF> incremental = allRects(stage.scene().root());
                if (step % 4 == 0) {
                    stage.scene().restyle();
                    QCOMPARE(incremental, allRects(stage.scene().root()));
                }
            }
        }
    }
};

TACTUS_TEST(LayoutTest)
#include "layout_test.moc"
