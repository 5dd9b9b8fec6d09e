#include <tactus/testing/stage.h>

#include <QTest>

using namespace tactus;

class FailingBase : public QObject {
    Q_OBJECT

private slots:
    void cleanupTestCase() { test::fail("Inherited slots are guarded too."); }
};

class Failing : public FailingBase {
    Q_OBJECT

private slots:
    void missingNode()
    {
        test::Stage stage;
        qInfo("Expect failing_on_purpose.cpp(%d)", __LINE__ + 1);
        stage.tap("nothing");
        qInfo("Went on after the failure");
    }

    void fingerLeftDown()
    {
        test::Stage stage;
        stage.press({10, 10});
    }

    void unexpectedWarning()
    {
        const test::Stage stage;
        qWarning("Out of paper");
    }

    void exception() { throw std::runtime_error("No printer"); }

    void expectedWarning()
    {
        const test::Stage stage;
        QTest::ignoreMessage(QtWarningMsg, "Out of paper");
        qWarning("Out of paper");
    }
};

TACTUS_TEST_MAIN(Failing)
#include "failing_on_purpose.moc"
