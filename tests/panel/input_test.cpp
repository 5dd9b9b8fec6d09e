// From what libinput reports to what a window's widgets do.
#include <support/fixtures.h>
#include <support/on_panel.h>

#include <tactus/kiosk/terminal.h>
#include <tactus/panel/input/device_reader.h>
#include <tactus/panel/input/input_devices.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QRandomGenerator>
#include <QSignalSpy>

#include <linux/input-event-codes.h>

using namespace tactus;
using namespace suite;
using panel::DeviceReport;

namespace {

using Kind = DeviceReport::Kind;
enum Device : qint64 { Glass = 1, OtherGlass, Keys, Reader, Rodent };

constexpr QPointF kLeft(0.25, 0.5);
constexpr QPointF kRight(0.75, 0.5);

/// Two buttons side by side, and devices of every kind.
struct Bench {
    Bench()
    {
        using Type = QInputDevice::DeviceType;
        for (const auto &[device, type] : {std::pair(Glass, Type::TouchScreen),
                                           {OtherGlass, Type::TouchScreen},
                                           {Keys, Type::Keyboard},
                                           {Reader, Type::Keyboard},
                                           {Rodent, Type::Mouse}})
            devices.handle({{.kind = Kind::Added,
                             .device = device,
                             .name = QString::number(device),
                             .type = type}});
    }

    void touch(Kind kind, Device device, int slot, QPointF position = {})
    {
        time += 100;
        devices.handle(
            {{kind, device, time, slot, false, position}, {Kind::TouchFrame, device, time}});
    }

    void tap(Device device, int slot, QPointF position)
    {
        touch(Kind::TouchDown, device, slot, position);
        touch(Kind::TouchUp, device, slot);
    }

    void key(Device device, int code, bool isDown)
    {
        devices.handle({{Kind::Key, device, time, code, isDown}});
    }

    void type(Device device, std::initializer_list<int> codes, int interval = 150)
    {
        for (const int code : codes) {
            time += interval;
            key(device, code, true);
            key(device, code, false);
        }
    }

    OnPanel panel;
    test::Stage stage;
    Button &left = stage.show<Button>(at(0, 100, 180, 200));
    Button &right = stage.show<Button>(at(180, 100, 180, 200));
    QSignalSpy leftClicks{&left, &Button::clicked};
    QSignalSpy rightClicks{&right, &Button::clicked};
    panel::InputDevices devices;
    quint32 time = 1000;
};

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        qunsetenv("XKB_DEFAULT_LAYOUT");
        qunsetenv("XKB_DEFAULT_OPTIONS");
    }

    void aTapClicksEvenWithinOneFrameOrBeyondTheGlass()
    {
        Bench rig;
        rig.devices.handle({{Kind::TouchDown, Glass, 500, 0, false, kLeft},
                            {Kind::TouchUp, Glass, 500},
                            {Kind::TouchFrame, Glass, 500}});
        rig.tap(Glass, 0, {1.02, 0.5});
        QVERIFY(rig.leftClicks.size() == 1 && rig.rightClicks.size() == 1);
    }

    void aPalmCancelsOnlyItsOwnDeviceAndCostsNoLaterTap()
    {
        Bench rig;
        rig.touch(Kind::TouchDown, OtherGlass, 0, kRight);
        rig.touch(Kind::TouchDown, Glass, 0, kLeft);
        rig.touch(Kind::TouchDown, Glass, 1, {0.1, 0.1});
        rig.touch(Kind::Interrupted, Glass, 0);
        QVERIFY(!rig.left.isPressed() && rig.right.isPressed());
        rig.touch(Kind::TouchMove, Glass, 0, kLeft);
        rig.touch(Kind::TouchUp, Glass, 0);
        rig.touch(Kind::TouchUp, OtherGlass, 0);
        QVERIFY(rig.leftClicks.isEmpty() && rig.rightClicks.size() == 1);
        rig.tap(Glass, 1, kLeft);
        QCOMPARE(rig.leftClicks.size(), 1);
    }

    void releasesThatLibinputMakesUpClickNothing()
    {
        Bench rig;
        rig.touch(Kind::TouchDown, Glass, 0, kLeft);
        panel::DeviceReports afterOverflow{{Kind::TouchUp, Glass}, {Kind::TouchFrame, Glass}};
        panel::interruptDevices({Glass}, afterOverflow);
        rig.devices.handle(afterOverflow);
        QVERIFY(!rig.left.isPressed());

        rig.devices.handle({{Kind::PointerJump, Rodent, 0, 0, false, kRight},
                            {Kind::Button, Rodent, 0, BTN_LEFT, true}});
        QVERIFY(rig.right.isPressed());
        panel::DeviceReports unplugged{{Kind::Button, Rodent, 0, BTN_LEFT, false},
                                       {Kind::Removed, Rodent}};
        panel::interruptDevices({Rodent}, unplugged);
        rig.devices.handle(unplugged);
        QVERIFY(!rig.right.isPressed() && rig.leftClicks.isEmpty() && rig.rightClicks.isEmpty());
    }

    void noRunOfReportsLeavesAPressStuck()
    {
        Bench rig;
        QRandomGenerator random(1);
        for (int round = 0; round < 60; ++round) {
            for (int step = 0; step < 30; ++step) {
                const auto kind =
                    Kind(random.bounded(int(Kind::Interrupted), int(Kind::TouchFrame) + 1));
                rig.devices.handle({{kind, random.bounded(2) ? Glass : OtherGlass, rig.time += 9,
                                     random.bounded(3), false,
                                     QPointF(random.bounded(1.0), random.bounded(1.0))}});
            }
            for (int slot = 0; slot < 6; ++slot)
                rig.touch(Kind::TouchUp, slot < 3 ? Glass : OtherGlass, slot % 3);
            QVERIFY(!rig.left.isPressed() && !rig.right.isPressed());
            rig.leftClicks.clear();
            rig.tap(Glass, 0, kLeft);
            QCOMPARE(rig.leftClicks.size(), 1);
        }
    }

    void aMouseStaysOnTheScreenAndClicks()
    {
        Bench rig;
        rig.devices.handle({{Kind::PointerMove, Rodent, 1, 0, false, {9000, 9000}},
                            {Kind::PointerMove, Rodent, 2, 0, false, {-50, -50}},
                            {Kind::Button, Rodent, 3, BTN_LEFT, true},
                            {Kind::Button, Rodent, 4, BTN_LEFT, false}});
        QCOMPARE(rig.rightClicks.size(), 1);
        QPointF notches;
        EventTrigger::of(rig.right).on<EventType::Scroll>(
            [&](PointerEvent &event) { notches = event.scrollDelta; });
        rig.devices.handle({{Kind::Wheel, Rodent, 5, 0, false, {0, 120}}});
        QCOMPARE(notches, QPointF(0, -1));
    }

    void keysFollowTheLayoutAndCompose()
    {
        qputenv("XKB_DEFAULT_LAYOUT", "de");
        qputenv("XKB_DEFAULT_OPTIONS", "compose:menu");
        Bench rig;
        auto &field = rig.stage.show<TextField>(at(0, 0, 300, 60));
        field.startEditing();
        rig.type(Keys,
                 {KEY_Y, KEY_SEMICOLON, KEY_EQUAL, KEY_E, KEY_COMPOSE, KEY_O, KEY_E, KEY_KP7});
        QCOMPARE(field.text(), "zöéœ7");

        rig.key(Reader, KEY_LEFTSHIFT, true);
        rig.type(Keys, {KEY_A});
        rig.type(Reader, {KEY_A});
        QCOMPARE(field.text(), "zöéœ7aA");
    }

    void aLayoutThatDoesNotExistIsNamed()
    {
        qputenv("XKB_DEFAULT_LAYOUT", "german");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("no keyboard layout \"german\""));
        panel::KeyLayout layout;
        QCOMPARE(panel::Keyboard(layout).press(KEY_Y).text, "y");
    }

    void theKernelsTimesTellAScanFromTypingAfterAStall()
    {
        Bench rig;
        const Terminal terminal(rig.stage.window());
        const QSignalSpy scans(&terminal, &Terminal::scanned);
        const std::initializer_list<int> code{KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_ENTER};
        rig.type(Keys, code, 150); // The clock stands still, so all of them are read at once.
        QVERIFY(scans.isEmpty());
        rig.type(Keys, code, 4);
        QCOMPARE(scans.value(0), QVariantList{"123456"});
    }
};

TACTUS_TEST(InputTest)
#include "input_test.moc"
