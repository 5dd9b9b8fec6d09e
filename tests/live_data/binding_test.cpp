#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/progress_bar.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/painted.h>

#include <QProperty>
#include <QRandomGenerator>

using namespace tactus;
using namespace tactus::test;

namespace binding_test {

/// A widget of a user's own, whose size and colour are properties.
class Level : public Node {
public:
    Level() { followProperties(); }

    QProperty<QRgb> color{0xffff0000};
    QProperty<qreal> length{40};

private:
    void paint(Painter &painter) const override { painter.fill(rect(), color.value()); }
    QSizeF measure(qreal) const override { return {length.value(), 20}; }
};

/// Draws two halves, and skips the one that is clipped away.
class Halves : public Painted<> {
public:
    QProperty<QColor> left{Qt::red};
    QProperty<QColor> right{Qt::red};

private:
    void draw(QPainter &painter) const override
    {
        painter.fillRect(0, 0, 50, 50, left.value());
        if (!painter.hasClipping() || painter.clipBoundingRect().right() > 50)
            painter.fillRect(50, 0, 50, 50, right.value());
    }
};

/// Sets a property in the middle of the layout pass and of the painting pass.
class Meddling : public Node {
public:
    explicit Meddling(QProperty<int> &count) : m_count(count) { }

    mutable bool isInside = false;

private:
    void arrange() override { meddle(1); }
    void paint(Painter &) const override { meddle(2); }
    void meddle(int value) const
    {
        isInside = true;
        m_count = value;
        isInside = false;
    }

    QProperty<int> &m_count;
};

} // namespace binding_test

using namespace binding_test;

class BindingTest : public QObject {
    Q_OBJECT

private slots:
    void settersFollowAtOnce()
    {
        QProperty<int> level(0);
        QProperty<bool> isShown(true);
        Stage stage;
        auto &save = stage.show<Button>("Save");
        save.bindInteractable([&] { return level >= 2; });
        save.bindVariant([&] { return level >= 3 ? "primary" : ""; });
        save.bindVisible(isShown);
        QVERIFY(!save.isInteractable());

        level = 3;
        QVERIFY(save.isInteractable());
        QCOMPARE(save.variant(), "primary");
        isShown = false;
        QVERIFY(!save.isActive());
        level = 0;
        isShown = true;
        QVERIFY(save.isActive() && !save.isInteractable());
        QVERIFY(stage.matchesFullRepaint());
    }

    void followsOnlyWhatItReadLast()
    {
        QProperty<bool> usesFirst(true);
        QProperty<qreal> first(0.1);
        QProperty<qreal> second(0.2);
        int calls = 0;
        Stage stage;
        auto &bar = stage.show<ProgressBar>();
        bar.bindValue([&] { return ++calls, usesFirst ? first.value() : second.value(); });
        second = 0.3;
        QCOMPARE(calls, 1);
        usesFirst = false;
        first = 0.9;
        QCOMPARE(calls, 2);
        QCOMPARE(bar.value(), 0.3);

        Qt::beginPropertyUpdateGroup();
        second = 0.4;
        usesFirst = true;
        Qt::endPropertyUpdateGroup();
        stage.settle();
        QCOMPARE(calls, 3);
        QCOMPARE(bar.value(), 0.9);
        first = 0.8;
        QCOMPARE(calls, 4);
        QCOMPARE(bar.value(), 0.8);
    }

    void bindingAgainReplacesAndAnEmptySourceEnds()
    {
        QProperty<qreal> first(0.1);
        QProperty<qreal> second(0.2);
        ProgressBar bar;
        bar.bindValue(first);
        bar.bindValue(second);
        first = 0.5;
        QCOMPARE(bar.value(), 0.2);

        connect(&bar, &ProgressBar::valueChanged, this, [&] { bar.bindValue({}); });
        second = 0.6;
        second = 0.7;
        QCOMPARE(bar.value(), 0.6);
    }

    void endsWithItsNode_data()
    {
        QTest::addColumn<int>("road");
        int road = 0;
        for (const char *name : {"delete", "destroy", "delete in a handler", "delete in itself",
                                 "delete in Qt's handler", "delete the window"})
            QTest::newRow(name) << road++;
    }

    void endsWithItsNode()
    {
        QFETCH(int, road);
        QProperty<int> count(0);
        int calls = 0;
        std::optional<Stage> stage(std::in_place);
        auto &page = stage->show<Column>();
        auto &button = page.add<Button>([&] { return ++calls, QString::number(count); });
        button.watch([&] { calls += 1 + count; });
        button.onClick(this, [&] {
            delete &page;
            calls = 0;
            count = 1;
            QCOMPARE(calls, 0);
        });
        stage->settle();

        if (road == 0) {
            delete &page;
        } else if (road == 1) {
            page.destroy();
        } else if (road == 2) {
            stage->tap(button);
        } else if (road == 3) {
            button.watch([&] {
                if (count == 1)
                    delete &page;
            });
            count = 1;
        } else if (road == 4) {
            const auto handler = count.onValueChanged([&] { delete &page; });
            count = 1;
        } else {
            stage.reset();
        }
        calls = 0;
        count = 2;
        if (stage)
            stage->settle();
        QCOMPARE(calls, 0);
    }

    void isSilentWhileItsPageIsDestroyed()
    {
        struct Page : Node {
            ~Page() override { state = 1; }
            QProperty<int> state;
        };
        int calls = 0;
        auto *page = new Page;
        page->add<Node>().watch([&] { calls += 1 + page->state; });
        delete page;
        QCOMPARE(calls, 1);
    }

    void aPropertyMayGoFirst()
    {
        Stage stage;
        auto &column = stage.show<Column>();
        auto &stepper = column.add<Stepper>();
        auto &label = column.add<Label>();
        auto count = std::make_unique<QProperty<int>>(4);
        auto name = std::make_unique<QProperty<QString>>([] { return QString("Oven"); });
        stepper.bindValue(*count);
        label.bindText(*name);
        stage.tap(stepper.increaseButton());
        QCOMPARE(count->value(), 5);

        count.reset();
        name.reset();
        stage.tap(stepper.increaseButton());
        QCOMPARE(stepper.value(), 6);
        QVERIFY(stage.matchesFullRepaint());
        QCOMPARE(label.text(), "Oven");
    }

    void anExceptionKeepsTheLastValueAndTheBinding()
    {
        QProperty<qreal> done(0.5);
        ProgressBar bar;
        bar.bindValue([&] { return done < 0 ? throw std::runtime_error("bad") : done.value(); });
        QTest::ignoreMessage(QtWarningMsg, "A binding threw an exception: bad");
        done = -1;
        QCOMPARE(bar.value(), 0.5);
        done = 0.75;
        QCOMPARE(bar.value(), 0.75);
    }

    void aLoopIsStoppedAndReported()
    {
        QProperty<int> count(0);
        Stepper stepper(0, 100'000);
        stepper.bindSetter(&Stepper::setValue, count);
        const auto loop =
            connect(&stepper, &Stepper::valueChanged, this, [&](int value) { count = value + 1; });
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("keeps changing what it reads"));
        count = 1;
        QVERIFY(stepper.value() < 1000);
        disconnect(loop);
        count = 7;
        QCOMPARE(stepper.value(), 7);
    }

    void waitsForAPassToEnd()
    {
        QProperty<int> count(0);
        Stage stage;
        auto &meddling = stage.window().add<Meddling>(count);
        QList<int> seen;
        meddling.watch([&] { seen.append(meddling.isInside ? -1 : count.value()); });
        stage.advance(50ms);
        QCOMPARE(seen, QList({0, 1, 2}));
    }

    void theWrongClassIsRefused()
    {
        Label label;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("setter of another class"));
        label.bindSetter(&Stepper::setValue, [] { return 1; });
    }

    void paintingAndMeasuringCanFollowProperties()
    {
        Stage stage;
        auto &level = stage.show<Row>().add<Level>();
        stage.settle();
        level.color = 0xff0000ff;
        QCOMPARE(stage.pixelAt(level), 0xff0000ff);
        level.length = 90;
        stage.settle();
        QCOMPARE(level.geometry().width(), 90);
    }

    void drawingFollowsProperties()
    {
        Stage stage;
        auto &halves = stage.show<Halves>(suite::at(0, 0, 100, 50));
        halves.left = Qt::blue;
        QCOMPARE(stage.pixelAt(QPointF(25, 25)), 0xff0000ff);
        halves.update({10, 10, 10, 10});
        stage.settle();
        halves.right = Qt::green;
        QCOMPARE(stage.pixelAt(QPointF(75, 25)), 0xff00ff00);
    }

    void randomChangesAlwaysShow()
    {
        QRandomGenerator random(7);
        std::array<QProperty<int>, 8> values;
        const auto any = [&]() -> QProperty<int> & { return values[random.bounded(8)]; };
        Stage stage;
        auto &column = stage.show<Column>();
        for (int step = 0; step < 300; ++step) {
            const auto nodes = column.childNodes();
            if (nodes.size() < 6) {
                auto &label = column.add<Label>([&a = any(), &b = any()] {
                    return QString(a % 2 == 0 ? a.value() : b.value(), u'm');
                });
                label.bindVisible([&value = any()] { return value % 5 != 0; });
                label.bindVariant([&value = any()] { return value > 9 ? "heading" : ""; });
            } else if (step % 7 == 0) {
                delete nodes[random.bounded(6)];
            }
            any() = random.bounded(20);
            if (step % 3 == 0)
                QVERIFY(stage.matchesFullRepaint());
        }
    }
};

TACTUS_TEST(BindingTest)
#include "binding_test.moc"
