#include <kiosk/counter.h>

#include <tactus/kiosk/screen_power.h>
#include <tactus/kiosk/state_file.h>

#include <QTemporaryDir>

using namespace tactus;
using namespace suite;

namespace {

/// The files of one entry of /sys/class/backlight.
struct Lamp {
    Lamp(QString folder, const QByteArray &type) : path(std::move(folder))
    {
        writeStateFile(path + "/type", type + '\n');
        writeStateFile(path + "/max_brightness", "200\n");
        writeStateFile(path + "/brightness", "150\n");
        writeStateFile(path + "/bl_power", "4\n");
    }

    int read(const char *name) const
    {
        return readSmallFile(path + u'/' + name).value().trimmed().toInt();
    }

    QString path;
};

OpeningHours hoursOf(const QByteArray &toml)
{
    return KioskSettings::parse("[hours]\n" + toml, {}).value().hours;
}

} // namespace

class ScreenPowerTest : public QObject {
    Q_OBJECT

private slots:
    void theBacklightDimsAndGoesOffBetweenCustomers()
    {
        const QTemporaryDir sys;
        const Lamp raw(sys.filePath("a"), "raw");
        const Lamp lamp(sys.filePath("b"), "firmware");
        QCOMPARE(Backlight::find(sys.path()), lamp.path);
        Counter shop({.display = {.backlight = lamp.path, .brightness = 80},
                      .blankTime = 50s,
                      .dimTime = 20s});
        const QImage lit = shop.stage.screenshot();
        QVERIFY(lamp.read("brightness") == 160 && lamp.read("bl_power") == 0);
        shop.stage.advance(20s);
        QCOMPARE(lamp.read("brightness"), 40);
        QCOMPARE(shop.stage.screenshot(), lit);

        shop.walkUp(); // A dimmed screen can be read, so the first touch counts.
        QVERIFY(shop.visit.isActive());
        shop.stage.advance(55s);
        QCOMPARE(lamp.read("brightness"), 160);

        shop.visit.end();
        shop.stage.advance(50s);
        QCOMPARE(lamp.read("bl_power"), 4);
        shop.stage.tap({400, 300});
        QVERIFY(lamp.read("brightness") == 160 && lamp.read("bl_power") == 0);
    }

    void aLevelThatNobodyAsksForStays()
    {
        const QTemporaryDir sys;
        const Lamp lamp(sys.path(), "raw");
        Counter shop({.display = {.backlight = lamp.path}});
        shop.terminal.blank();
        shop.terminal.wake();
        QCOMPARE(lamp.read("brightness"), 150);
        shop.terminal.setBrightness(0);
        QVERIFY(shop.terminal.brightness() == 5 && lamp.read("brightness") == 10);
    }

    void withoutABacklightThePictureIsDarkenedAndStillTakesTouches()
    {
        QTest::ignoreMessage(QtWarningMsg,
                             QRegularExpression("Cannot set the backlight /nowhere/"));
        Counter shop({.display = {.backlight = "/nowhere"}});
        const int lit = qGreen(shop.stage.pixelAt({700, 500}));
        shop.terminal.setBrightness(50);
        QVERIFY(qAbs(qGreen(shop.stage.pixelAt({700, 500})) - lit / 2) <= 1);
        shop.walkUp();
        QVERIFY(shop.visit.isActive());
    }

    void hoursRunPastMidnightAndDifferByDay()
    {
        const OpeningHours hours = hoursOf("daily = '08:00-12:00, 18:00-02:00'\nsunday = 'off'");
        const auto isOpen = [&](int day, int hour) {
            return hours.isOpenAt({{2027, 1, day}, {hour, 0}});
        };
        QVERIFY(isOpen(2, 8) && !isOpen(2, 12) && isOpen(2, 23)); // A Saturday.
        QVERIFY(isOpen(3, 1) && !isOpen(3, 2) && !isOpen(3, 9));
        QVERIFY(!isOpen(4, 1) && isOpen(4, 9));
        QVERIFY(hoursOf("monday = '00:00-24:00'").isOpenAt({{2027, 1, 4}, {23, 59}}));
    }

    void theScreenKeepsItsHoursEvenIfTheTimeIsSet()
    {
        test::Stage stage;
        QDateTime start({2027, 1, 2}, {21, 30, 20});
        const KioskSettings settings{.hours = hoursOf("daily = '07:00-22:00'")};
        ScreenPower power(stage.window(), settings,
                          [&] { return start.addMSecs(stage.clock().now() / 1ms); });
        stage.advance(30min);
        QVERIFY(!power.isBlank()); // Whoever is using it is not cut off on the stroke.
        stage.advance(1min);
        QVERIFY(power.isBlank());
        power.wake();
        stage.advance(settings.idleTime);
        QVERIFY(power.isBlank());

        stage.advance(8h + 57min + 39s);
        QVERIFY(power.isBlank());
        stage.advance(1s);
        QVERIFY(!power.isBlank());
        start = start.addSecs(-3600);
        stage.advance(12min);
        QVERIFY(power.isBlank());
    }

    void aStillAttractScreenShiftsAndUncoversNothing()
    {
        test::Stage stage;
        Terminal terminal(stage.window());
        const auto attract = [](Node &page, Visit &) {
            page.add<Swatch>().add<Swatch>({.name = "logo",
                                            .anchors = Anchors::at(Qt::AlignCenter),
                                            .width = 40,
                                            .height = 40},
                                           0xff0000ff);
        };
        Visit visit(terminal, {attract});
        const QSignalSpy frames(&stage.window(), &Window::framePainted);
        QList<QPointF> places;
        for (int shift = 0; shift < 9; ++shift) {
            stage.advance(3min);
            const QPointF place = stage.find("logo").sceneRect().center() - QPointF(400, 300);
            QVERIFY(!places.contains(place) && place.manhattanLength() <= 6);
            places += place;
            QVERIFY(stage.pixelAt({0, 0}) == 0xffff0000 && stage.pixelAt({799, 599}) == 0xffff0000);
        }
        QVERIFY(frames.size() <= 10);

        terminal.blank();
        QVERIFY(!stage.clock().nextDeadline());
    }
};

TACTUS_TEST(ScreenPowerTest)
#include "screen_power_test.moc"
