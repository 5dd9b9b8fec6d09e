#include "till.h"

#include <tactus/widgets/pages/toast.h>

using namespace tactus;
using namespace tactus::test;

class ToastTest : public QObject {
    Q_OBJECT

    static QList<Toast *> showing(Till &till)
    {
        QList<Toast *> toasts = till.stage.scene().root().findChildren<Toast *>();
        toasts.removeIf([](const Toast *toast) { return !toast->isActive(); });
        return toasts;
    }

    /// What shows from now on, in order.
    static QStringList readAll(Till &till)
    {
        QStringList texts;
        for (; showing(till).size() == 1; till.stage.advance(500ms)) {
            if (const QString text = showing(till).front()->text(); !texts.endsWith(text))
                texts.append(text);
        }
        return texts;
    }

private slots:
    void letsTapsThroughAndGoes()
    {
        Till till;
        const QImage before = till.stage.screenshot();
        Toast::show(till.page, "Saved");
        QVERIFY(framesAreRight(till.stage));
        QVERIFY(till.stage.screenshot() != before);
        QCOMPARE(showing(till).front()->semantics().role, QAccessible::Notification);
        till.stage.tap(unchecked(*showing(till).front()));
        QCOMPARE(till.pageClicks, 1);
        till.stage.advance(3s);
        QCOMPARE(till.overlayCount(), 0);
        QCOMPARE(till.stage.screenshot(), before);
    }

    void floodKeepsTheNewestAndTheErrors()
    {
        Till till;
        Toast::show(till.page, "First");
        Toast::show(till.page, "No paper", Toast::Kind::Error);
        for (int number = 1; number <= 50; ++number)
            Toast::show(till.page, QString::number(number));
        QCOMPARE(till.overlayCount(), 1 + Toast::kMaxWaiting);
        QCOMPARE(readAll(till), QStringList({"First", "No paper", "49", "50"}));
        QCOMPARE(till.overlayCount(), 0);
    }

    void repeatExtendsTheStay()
    {
        Till till;
        till.stage.window().setReducedMotion(true);
        Toast::show(till.page, "No paper", Toast::Kind::Error, 1s);
        till.stage.advance(900ms);
        Toast::show(till.page, "No paper", Toast::Kind::Error, 1s);
        QCOMPARE(till.overlayCount(), 1);
        till.stage.advance(900ms);
        QCOMPARE(showing(till).front()->semantics().role, QAccessible::AlertMessage);
        till.stage.advance(100ms);
        QCOMPARE(till.overlayCount(), 0);
    }

    void goesWithItsOwner()
    {
        Till till;
        Node &visit = till.page.add<Node>();
        Toast::show(visit, "Welcome, Ada");
        Toast::show(visit.add<Node>(), "Card accepted");
        Toast::show(till.page, "No paper");
        Toast::show(visit, "Receipt sent");
        visit.destroy();
        QCOMPARE(readAll(till), QStringList("No paper"));
        QCOMPARE(till.overlayCount(), 0);
    }

    void theNextShowsHoweverOneGoes()
    {
        Till till;
        Toast::show(till.page, "Welcome");
        Toast::show(till.page, "No paper");
        showing(till).front()->destroy();
        QCOMPARE(readAll(till), QStringList("No paper"));
    }

    void aHiddenOwnerHoldsNoMoreThanCouldWait()
    {
        Till till;
        Node &staff = till.page.add<Node>({.visible = false});
        for (int number = 1; number <= 50; ++number) {
            Toast::show(staff, QString::number(number));
            Toast::show(staff, "No paper", Toast::Kind::Error);
        }
        QCOMPARE(staff.findChildren<Toast *>().size(), 1 + Toast::kMaxWaiting);
        staff.setVisible(true);
        till.stage.advance(1ms);
        QCOMPARE(readAll(till), QStringList({"1", "No paper", "49", "50"}));
    }

    void longTextStaysInTheWindow()
    {
        Till till;
        till.stage.window().setTextScale(2);
        Toast::show(till.page, QString("word ").repeated(300));
        till.stage.settle();
        QVERIFY(QRectF(0, 0, 800, 480).contains(showing(till).front()->sceneRect()));
    }
};

TACTUS_TEST(ToastTest)
#include "toast_test.moc"
