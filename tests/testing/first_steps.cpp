#include <tactus/layout/linear_layout.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/button.h>

#include <QTest>

using namespace tactus;

class CounterTest : public QObject {
    Q_OBJECT

private slots:
    void twoCustomersOrderAtOnce()
    {
        QStringList order;
        test::Stage stage({800, 480});
        auto &menu = stage.show<Row>();
        for (const QString drink : {"Tea", "Coffee"})
            menu.add<Button>(drink).onClick(this, [&order, drink] { order += drink; });

        test::Finger first = stage.press(test::byText("Tea"));
        test::Finger second = stage.press(test::byText("Coffee"));
        stage.advance(200ms);
        second.lift();
        QCOMPARE(order, QStringList{"Coffee"});
        first.lift();
        QCOMPARE(order, QStringList({"Coffee", "Tea"}));
    }
};

TACTUS_TEST_MAIN(CounterTest)
#include "first_steps.moc"
