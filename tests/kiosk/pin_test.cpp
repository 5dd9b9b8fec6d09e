#include <support/suite.h>

#include <tactus/core/files.h>
#include <tactus/kiosk/lock_page.h>
#include <tactus/testing/stage.h>

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace tactus;

class PinTest : public QObject {
    Q_OBJECT

    static bool accepts(PinCheck &check, const QString &pin)
    {
        const QSignalSpy accepted(&check, &PinCheck::accepted);
        check.submit(pin);
        check.finish();
        return !accepted.isEmpty();
    }

private slots:
    void thereIsNoPinUntilOneIsSet()
    {
        const QTemporaryDir folder;
        VirtualClock clock;
        PinCheck check(folder.path(), clock);
        QVERIFY(!check.isSet() && !check.submit("") && !check.submit("0000"));
        QString error;
        QVERIFY(!PinCheck::setPin(folder.path(), "123", 10, &error));
        QCOMPARE(error, "a PIN has 4 to 12 digits");
        QVERIFY(PinCheck::setPin(folder.path(), "802468135790", 10));
        const QByteArray first = readFile(folder.filePath("pin"), 1000).value();
        QVERIFY(PinCheck::setPin(folder.path(), "802468135790", 10));
        QVERIFY(first != readFile(folder.filePath("pin"), 1000).value()
                && !first.contains("802468135790"));
        QCOMPARE(QFile::permissions(folder.filePath("pin")).toInt() & 0x77, 0);
        QVERIFY(!accepts(check, "80246813579") && accepts(check, "802468135790"));
    }

    void wrongPinsWaitThroughRestarts()
    {
        const QTemporaryDir folder;
        VirtualClock clock;
        QVERIFY(PinCheck::setPin(folder.path(), "2468", 10));
        for (int tries = 0; tries < PinCheck::kFreeTries; ++tries)
            QVERIFY(PinCheck(folder.path(), clock).submit("1111")); // It ends before the answer.
        PinCheck check(folder.path(), clock);
        for (const auto wait : {30s, 60s, 120s, 240s, 480s, 900s, 900s}) {
            QCOMPARE(check.wait().count(), wait.count());
            clock.advance(wait - 1ms);
            QVERIFY(!accepts(check, "2468"));
            clock.advance(1ms);
            QVERIFY(!accepts(check, "1111"));
        }
        QVERIFY(PinCheck::setPin(folder.path(), "1357", 10));
        QVERIFY(accepts(check, "1357"));
        QCOMPARE(check.wait().count(), 0);
    }

    void eachTerminalHasACountThatDecays()
    {
        const QTemporaryDir folder;
        VirtualClock clock;
        QVERIFY(PinCheck::setPin(folder.path(), "2468", 10));
        PinCheck front(folder.path(), clock);
        for (int tries = 0; tries < PinCheck::kFreeTries; ++tries)
            QVERIFY(!accepts(front, "1111"));
        PinCheck counter(folder.path(), clock, "counter");
        QVERIFY(front.wait() > 0s && accepts(counter, "2468") && front.wait() > 0s);

        clock.advance(PinCheck::kFreeTries * PinCheck::kForgetTime);
        QVERIFY(!clock.nextDeadline());
        PinCheck restarted(folder.path(), clock);
        QVERIFY(!accepts(restarted, "1111") && accepts(restarted, "2468"));
    }

    void theLockPageOpensOnlyForItsOwnTry()
    {
        const QTemporaryDir folder;
        QVERIFY(PinCheck::setPin(folder.path(), "2468", 10));
        test::Stage stage({800, 480});
        PinCheck check(folder.path(), stage.clock());
        auto &page = stage.window().add<LockPage>(check);
        const QSignalSpy unlocked(&page, &LockPage::unlocked);
        const auto enter = [&] {
            stage.settle();
            for (const char *key : {"2", "4", "6", "8", "Enter"})
                stage.tap(test::byRole(QAccessible::Button, key));
        };
        QVERIFY(accepts(check, "2468") && unlocked.isEmpty());
        enter();
        check.finish();
        QCOMPARE(unlocked.size(), 1);
        page.destroy();
    }
};

TACTUS_TEST(PinTest)
#include "pin_test.moc"
