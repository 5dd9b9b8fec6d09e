#include <kiosk/counter.h>

#include <tactus/kiosk/state_file.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QScreen>
#include <QTemporaryDir>
#include <QTouchEvent>

using namespace tactus;
using namespace suite;

namespace {

/// A terminal whose touch layer reports `fault` of where it is touched, in fractions of its size.
struct FaultyPanel {
    FaultyPanel(const DisplaySettings &display, const QTransform &fault, const QString &file = {})
        : terminal(stage.window(), {.display = display}, file), fault(fault)
    {
    }

    /// What the stage has to be told for a finger at `target`.
    QPointF reported(const test::Target &target)
    {
        const Window &window = stage.window();
        const QTransform size = QTransform::fromScale(window.width(), window.height());
        const QPointF onGlass = window.mapFromScene(target.resolve(stage.scene()));
        return window.mapToScene((size.inverted() * fault * size).map(onGlass));
    }

    void tap(const test::Target &target)
    {
        if (isMouse)
            stage.mouse().click(reported(target));
        else
            stage.tap(reported(target));
        stage.advance(400ms);
    }

    void touchTargets()
    {
        for (int target = 0; target < 5; ++target)
            tap("calibration-target");
    }

    void calibrate()
    {
        terminal.startCalibration();
        stage.settle();
        touchTargets();
    }

    bool hitsEveryCorner()
    {
        int hits = 0;
        for (const auto side : {Qt::AlignLeft, Qt::AlignRight}) {
            for (const auto end : {Qt::AlignTop, Qt::AlignBottom}) {
                auto &button = stage.show<Button>({.anchors = Anchors::at(side | end)}, "x");
                button.onClick(&button, [&hits] { ++hits; });
                tap(button);
                button.destroy();
            }
        }
        return hits == 4;
    }

    test::Stage stage;
    Terminal terminal;
    QTransform fault;
    bool isMouse = false;
};

/// Axes swapped, with a margin and a little shear.
QTransform resistiveFault()
{
    return {0.02, 0.85, -0.8, 0.01, 0.9, 0.07};
}

} // namespace

class PanelTest : public QObject {
    Q_OBJECT

private slots:
    void pictureAndTouchTurnTogetherAndApart_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<QTransform>("fault");
        const std::vector<std::pair<const char *, QTransform>> mountings{
            {"", {}},
            {"touch_rotation = 90", {0, -1, 1, 0, 0, 1}},
            {"touch_flip_x = true", {-1, 0, 0, 1, 1, 0}},
            {"touch_flip_y = true\ntouch_rotation = 90", {0, 1, 1, 0, 0, 0}},
            {"touch_matrix = [0, 2, 0, -1, 0, 1]", {0, 0.5, -1, 0, 1, 0}}};
        for (const int degrees : {0, 90, 180, 270}) {
            for (const auto &[keys, fault] : mountings) {
                const QByteArray toml =
                    "[display]\nrotation = " + QByteArray::number(degrees) + '\n' + keys;
                QTest::newRow(toml.simplified()) << toml << fault;
            }
        }
    }

    void pictureAndTouchTurnTogetherAndApart()
    {
        QFETCH(QByteArray, toml);
        QFETCH(QTransform, fault);
        FaultyPanel panel(KioskSettings::parse(toml, {}).value().display, fault);
        QCOMPARE(int(panel.stage.window().rotation()) * 90,
                 toml.mid(21, 3).trimmed().split('\n')[0].toInt());
        QVERIFY(panel.hitsEveryCorner());

        auto &view = panel.stage.show<ScrollView>();
        view.setContent<Swatch>({.height = 3000});
        test::Finger finger = panel.stage.press(panel.reported({300, 500}));
        finger.moveTo(panel.reported({300, 400}), 200ms);
        const qreal before = view.offset().y();
        finger.moveTo(panel.reported({300, 200}), 200ms);
        QCOMPARE(qRound(view.offset().y() - before), 200);
        QVERIFY(panel.stage.matchesFullRepaint());
        finger.lift();
    }

    void aCalibrationIsLearntAndKept_data()
    {
        QTest::addColumn<int>("quarters");
        QTest::addColumn<bool>("isMouse");
        QTest::newRow("upright") << 0 << false;
        QTest::newRow("turned") << 1 << false;
        QTest::newRow("a panel that is a mouse") << 2 << true;
    }

    void aCalibrationIsLearntAndKept()
    {
        QFETCH(int, quarters);
        QFETCH(bool, isMouse);
        const QTemporaryDir folder;
        const QString file = folder.filePath("state/calibration.json");
        {
            FaultyPanel panel({.rotation = Rotation(quarters)}, resistiveFault(), file);
            panel.isMouse = isMouse;
            QVERIFY(!panel.hitsEveryCorner());
            panel.calibrate();
            panel.stage.find<Slider>("calibration-length").setValue(324); // 6 pixels a millimetre.
            panel.tap("calibration-save");
            QVERIFY(!panel.terminal.isInService());
            QVERIFY(panel.hitsEveryCorner());
        }
        FaultyPanel restarted({.rotation = Rotation::ThreeQuarters}, resistiveFault(), file);
        restarted.isMouse = isMouse;
        QVERIFY(restarted.hitsEveryCorner());
        QVERIFY(qAbs(restarted.stage.scene().environment().pixelsPerMm - 6) < 0.01);

        // Settings that were changed since then win.
        const QTransform flip(-1, 0, 0, 1, 1, 0);
        FaultyPanel replaced({.size = {400, 300}, .touchTransform = flip}, flip, file);
        QVERIFY(replaced.hitsEveryCorner());
        QCOMPARE(replaced.stage.scene().environment().pixelsPerMm, 2);
    }

    void aCalibrationCannotLockAnyoneOut()
    {
        const QTemporaryDir folder;
        FaultyPanel panel({}, {}, folder.filePath("calibration.json"));
        panel.fault = resistiveFault(); // Five consistent touches, all wrong.
        panel.calibrate();
        panel.fault = {};
        panel.tap("calibration-save");
        QVERIFY(panel.terminal.isInService());
        panel.stage.advance(30s);
        QVERIFY(!panel.terminal.isInService());
        QVERIFY(panel.hitsEveryCorner());

        panel.terminal.startCalibration();
        panel.terminal.startCalibration();
        panel.stage.settle();
        for (int tap = 0; tap < 80; ++tap) // A phantom that keeps pressing.
            panel.tap({400, 30});
        QVERIFY(!panel.terminal.isInService());
        QVERIFY(panel.hitsEveryCorner());
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aStrayTouchIsNoticed()
    {
        FaultyPanel panel({.size = {200, 150}}, resistiveFault());
        panel.terminal.startCalibration();
        panel.stage.settle();
        panel.tap({200, 200});
        for (int target = 1; target < 5; ++target)
            panel.tap("calibration-target");
        QVERIFY(panel.stage.find<Label>("service-text").text().contains("did not agree"));
        panel.touchTargets();
        panel.tap("calibration-save");
        QVERIFY(panel.hitsEveryCorner());
    }

    void aDamagedCalibrationIsPassedOver()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("calibration.json");
        for (const char *bytes : {"", "{\"matrix\": [1, 0", "{\"matrix\": [0, 0, 0, 0, 0, 0]}",
                                  "{\"matrix\": [1, 0, 0, 0, 1]}"}) {
            writeStateFile(file, bytes);
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("is damaged"));
            QVERIFY(FaultyPanel({}, {}, file).hitsEveryCorner());
        }
    }

    void touchSurvivesReplugging()
    {
        Counter shop;
        scan(shop.stage, "96385074"); // Before there is any touch device.
        shop.stage.settle();
        for (int plug = 1; plug <= 20; ++plug) {
            shop.stage.tap("b");
            shop.stage.press("b");
            shop.stage.touchscreen().unplug();
            shop.stage.advance(1s);
            QCOMPARE(shop.basket->size(), 1 + plug);
        }
    }

    void aKeyDeviceCanBeNamedByItsPath()
    {
        constexpr qint64 kNumberOfDevNull = 0x103;
        test::Stage first;
        test::Stage second(first, {400, 200});
        second.window().setKeyDevices({"/dev/null"});
        auto &wrong = first.show<TextField>();
        auto &right = second.show<TextField>();
        first.tap(wrong);
        second.tap(right);
        for (const auto &[number, text] : {std::pair(kNumberOfDevNull, "a"), {1, "b"}}) {
            const QInputDevice device("Keys", number, QInputDevice::DeviceType::Keyboard);
            for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(type, Qt::Key_A, {}, 0, 0, 0, text, false, 1, &device);
                first.send(event);
            }
        }
        QCOMPARE(right.text(), "a");
        QCOMPARE(wrong.text(), "b");
    }

    void aTouchDeviceGoesToTheWindowThatNamesIt()
    {
        test::Stage first;
        test::Stage second(first, {400, 200});
        const Terminal terminal(second.window(), {.display = {.touchDevice = "Till panel"}});
        auto &wrong = first.show<Button>("First");
        auto &right = second.show<Button>(at(280, 130, 40, 40), "Second");
        const auto touch = [&](const QPointingDevice &device, QEvent::Type type) {
            const QSizeF screen = QGuiApplication::primaryScreen()->size();
            const QPointF at(screen.width() * 0.75, screen.height() * 0.75);
            QTouchEvent event(type, &device, {}, {{0, QEventPoint::Pressed, {9, 9}, at}});
            first.send(event);
        };
        const auto panel = [](const QString &name) {
            return QPointingDevice(name, 1, QInputDevice::DeviceType::TouchScreen,
                                   QPointingDevice::PointerType::Finger, {}, 10, 0);
        };
        const QPointingDevice named = panel("Till panel");
        const QPointingDevice other = panel("Other panel");
        touch(named, QEvent::TouchBegin);
        QVERIFY(right.isPressed() && !wrong.isPressed());
        touch(other, QEvent::TouchBegin);
        touch(named, QEvent::TouchCancel);
        QVERIFY(!right.isPressed() && wrong.isPressed());
    }

    void aScannerBelongsToTheTerminalThatNamesIt()
    {
        test::Stage first;
        test::Stage second(first, {400, 200});
        Terminal customer(first.window(), {.display = {.keyDevices = {"Ticket reader"}}});
        Terminal cashier(second.window(), {.display = {.keyDevices = {"*"}}});
        const QSignalSpy customerScans(&customer, &Terminal::scanned);
        const QSignalSpy cashierScans(&cashier, &Terminal::scanned);
        // The focus changes in the middle of each scan, as when the other person touches.
        const auto scanWith = [&](const QString &name) {
            const QInputDevice device(name, 1, QInputDevice::DeviceType::Keyboard);
            int index = 0;
            for (const QChar key : QString("96385074")) {
                QKeyEvent press(QEvent::KeyPress, key.unicode(), {}, 0, 0, 0, key, false, 1,
                                &device);
                (index++ < 4 ? first : second).send(press);
            }
            first.advance(1s);
        };
        scanWith("Hand scanner");
        QVERIFY(customerScans.isEmpty());
        QCOMPARE(cashierScans.value(0), QVariantList{"96385074"});
        scanWith("TICKET  reader ");
        QCOMPARE(customerScans.value(0), QVariantList{"96385074"});
        QCOMPARE(cashierScans.size(), 1);
    }
};

TACTUS_TEST(PanelTest)
#include "panel_test.moc"
