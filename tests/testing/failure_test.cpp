#include "failures.h"

#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/page_stack.h>

#include <QProcess>

using namespace tactus;
using namespace suite;

class FailureTest : public QObject {
    Q_OBJECT

private slots:
    void aCoveredNodeNamesWhatIsInTheWay()
    {
        test::Stage stage({300, 200});
        stage.show<Button>(at(0, 0, 100, 60, "pay"), "Pay");
        stage.show<Button>(at(0, 0, 200, 100, "advert"), "Offer");
        const int line = __LINE__ + 1;
        const QString failure = failureOf([&] { stage.tap("pay"); });
        VERIFY_CONTAINS(failure, QString("failure_test.cpp:%1: ").arg(line));
        VERIFY_CONTAINS(failure, "Button \"pay\" at (50, 30): it is covered by Button \"advert\"");
        QCOMPARE(QImage(pathIn(failure, "Screenshot")).size(), QSize(300, 200));
        QCOMPARE(stage.touchscreen().fingersDown(), 0);
        QCOMPARE(failureOf([&] { stage.tap(test::unchecked("pay")); }), "");
    }

    void eachReasonToMissIsTold()
    {
        test::Stage stage({300, 200});
        auto &box = stage.show<Node>(at(0, 0, 200, 100, "box"));
        auto &button = box.add<Button>(at(0, 0, 100, 60), "Pay");
        const auto reason = [&] { return failureOf([&] { stage.tap(button); }); };
        QCOMPARE(reason(), "");

        button.setInteractable(false);
        VERIFY_CONTAINS(reason(), "it is disabled");
        VERIFY_CONTAINS(failureOf([&] { stage.mouse().click(button); }), "it is disabled");
        button.setInteractable(true);
        box.setGroup({.blocksRaycasts = false});
        VERIFY_CONTAINS(reason(), "its group lets pointers through");
        box.setGroup({});
        button.setGeometry({0, 300, 100, 60});
        VERIFY_CONTAINS(reason(), "it is off screen");
        box.setClips(true);
        VERIFY_CONTAINS(reason(), "it is clipped by Node \"box\"");
        box.setVisible(false);
        VERIFY_CONTAINS(reason(), "it is hidden with Node \"box\"");

        test::Stage other(stage, {100, 100});
        VERIFY_CONTAINS(failureOf([&] { other.tap(button); }), "it is not in this window");
    }

    void aPageThatIsStillArrivingSaysSo()
    {
        test::Stage stage;
        auto &pages = stage.show<PageStack>();
        pages.push<Node>();
        stage.settle();
        auto &button = pages.push<Node>().add<Button>("Pay");
        stage.advance(300ms);
        VERIFY_CONTAINS(failureOf([&] { stage.tap(button); }), "settle() first");
        stage.settle();
        QCOMPARE(failureOf([&] { stage.tap(button); }), "");
    }

    void findersNarrowDownOrSayWhyNot()
    {
        using namespace test;
        Stage stage;
        auto &tea = stage.show<Node>(at(0, 0, 200, 100, "tea")).add<Button>("Add");
        auto &cake = stage.show<Node>(at(0, 100, 200, 100, "cake")).add<Button>("Add");
        auto &total = stage.show<Label>(at(0, 200, 200, 100), "Total");

        QCOMPARE(&stage.find<Label>(), &total);
        QCOMPARE(&stage.find(byRole(QAccessible::StaticText, "Total")), &total);
        QCOMPARE(stage.count(byRole(QAccessible::Button)), 2);
        QCOMPARE(&stage.find(byText("Add").within(byName("cake"))), &cake);
        QCOMPARE(&stage.find(byType<Button>().nth(0)), &tea);
        QVERIFY(!stage.has(byType<Button>().nth(2)));

        VERIFY_CONTAINS(failureOf([&] { stage.tap(byText("Add")); }),
                        "There are 2 nodes with the text \"Add\"");
        VERIFY_CONTAINS(failureOf([&] { stage.find("soup"); }), "There is no node named \"soup\"");
        VERIFY_CONTAINS(failureOf([&] { stage.find<Button>("tea"); }), "is no Button");
        tea.setInteractable(false);
        QCOMPARE(&stage.find(byText("Add")), &cake);
    }

    void aFingerLeftDownFailsAtItsPress()
    {
        const int line = __LINE__ + 4;
        const auto leaveDown = [](bool isAllowed) {
            return failureOf([&] {
                test::Stage stage;
                stage.press({5, 5});
                if (isAllowed)
                    stage.allowFingersDown();
            });
        };
        VERIFY_CONTAINS(leaveDown(false), QString("failure_test.cpp:%1: The finger").arg(line));
        QCOMPARE(leaveDown(true), "");
    }

    void aFailureEndsOnlyItsOwnTestFunction()
    {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/failing-on-purpose", {});
        QVERIFY(program.waitForFinished(120'000));
        const QString output = program.readAllStandardOutput();
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        VERIFY_CONTAINS(output, "FAIL!  : Failing::missingNode() There is no node named");
        QCOMPARE(output.count(QRegularExpression("Expect (.+)").match(output).captured(1)), 2);
        QVERIFY(!output.contains("Went on"));
        VERIFY_CONTAINS(output, "FAIL!  : Failing::fingerLeftDown() The finger");
        VERIFY_CONTAINS(output, "FAIL!  : Failing::unexpectedWarning()");
        VERIFY_CONTAINS(output, "FAIL!  : Failing::exception() Uncaught exception: No printer");
        VERIFY_CONTAINS(output, "PASS   : Failing::expectedWarning()");
        QCOMPARE(program.exitCode(), 5);
    }
};

TACTUS_TEST(FailureTest)
#include "failure_test.moc"
