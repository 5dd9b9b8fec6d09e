#include "ticket_screen.h"

#include <tactus/testing/stage.h>

#include <QTest>

class TicketScreenTest : public QObject {
    Q_OBJECT

private slots:
    // A theme or a font that is not found is a warning.
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void tapAddsATicket()
    {
        tactus::test::Stage stage;
        stage.show<TicketScreen>();
        auto &count = stage.find<tactus::Label>("count");
        const QRect area = count.sceneRect().toRect();
        const QImage before = stage.screenshot().copy(area);

        stage.tap("add");

        QCOMPARE(count.semantics().name, "Tickets: 1");
        QVERIFY(stage.screenshot().copy(area) != before);
    }
};

QTEST_MAIN(TicketScreenTest)
#include "ticket_screen_test.moc"
