#include <support/suite.h>

#include <tactus/kiosk/overflow_guard.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/button.h>

#include <QTemporaryDir>

#include <linux/input.h>
#include <sys/stat.h>

using namespace tactus;

class OverflowTest : public QObject {
    Q_OBJECT

private slots:
    void liftClicksUnlessEventsWereDropped()
    {
        const QTemporaryDir folder;
        QFile kernel(folder.filePath("event0"));
        QCOMPARE(::mkfifo(qPrintable(kernel.fileName()), 0600), 0);
        QVERIFY(kernel.open(QFile::ReadWrite | QFile::Unbuffered));
        const OverflowGuard guard([&](qint64) { return kernel.fileName(); });

        test::Stage stage;
        int clicks = 0;
        auto &button = stage.show<Button>("Pay");
        button.onClick(this, [&] { ++clicks; });
        const auto tapWith = [&](quint16 code) {
            test::Finger finger = stage.press(button);
            input_event event{};
            event.type = EV_SYN;
            event.code = code;
            kernel.write(reinterpret_cast<const char *>(&event), sizeof event);
            finger.lift();
            stage.advance(1s);
        };

        tapWith(SYN_REPORT);
        QCOMPARE(clicks, 1);
        tapWith(SYN_DROPPED);
        QCOMPARE(clicks, 1);
        QVERIFY(!button.isPressed());
        tapWith(SYN_REPORT);
        QCOMPARE(clicks, 2);
    }
};

TACTUS_TEST(OverflowTest)
#include "overflow_test.moc"
