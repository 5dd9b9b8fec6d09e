#include <support/suite.h>

#include <tactus/kiosk/settings_store.h>
#include <tactus/kiosk/state_file.h>

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace tactus;

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void theShippedFileShowsTheDefaults()
    {
        QString text =
            readSmallFile(QFINDTESTDATA("../../framework/tactus/kiosk/settings.toml")).value();
        const auto figures = [](const KioskSettings &s) {
            return std::tuple(s.platform, s.device, s.dimTime, s.shiftTime, s.hours.isAlwaysOpen(),
                              s.keyboard.layout, s.display.brightness, s.display.dimBrightness,
                              s.display.powersOff, s.display.keyDevices, s.display.rotation,
                              s.display.size, s.display.scale, s.display.touchTransform,
                              s.display.touchIsMouse, s.secondDisplay.has_value(), s.idleTime,
                              s.warningTime, s.blankTime, s.cleaningTime, s.touch.bounceTime,
                              s.touch.restLimit, s.staffCorner, s.staffHoldTime,
                              s.scanner.isEnabled, s.scanner.layout, s.scanner.minLength,
                              s.scanner.keyInterval, s.scanner.silence);
        };
        text.replace(QRegularExpression("\n#(?! |.*example)"), "\n");
        QVERIFY(text.contains("\nidle_seconds"));
        QVERIFY(figures(parse(text.toUtf8())) == figures({}));
        text.replace(QRegularExpression("\n#(?! )"), "\n");
        QCOMPARE(parse(text.toUtf8()).secondDisplay.value().screen, "HDMI-2");
    }

    void everyKeyIsRead()
    {
        const KioskSettings read = parse(
            "\xef\xbb\xbfplatform = 'x11'\r\ninput = 'evdev'\r\n"
            "display = {rotation = 270, size_mm = [344, 193.5], scale = 2, touch_is_mouse = true}\n"
            "second_display = {screen = 'DP-1', touch_device = 'Till'}\n"
            "timeouts = {idle_seconds = 90, warning_seconds = 25.5, blank_seconds = 600, "
            "cleaning_seconds = 10}\ntouch = {bounce_ms = 0, rest_limit_seconds = 9}\n"
            "staff = {corner = 'bottom-left', hold_seconds = 5}\n"
            "scanner = {enabled = false, layout = 'us', min_length = 4, key_interval_ms = 50, "
            "silence_ms = 200}");
        QCOMPARE(read.platform, KioskSettings::Platform::X11);
        QCOMPARE(read.display.rotation, Rotation::ThreeQuarters);
        QCOMPARE(read.display.size, QSizeF(344, 193.5));
        QVERIFY(read.display.scale == 2 && read.display.touchIsMouse);
        QCOMPARE(read.secondDisplay.value().touchDevice, "Till");
        QVERIFY(read.idleTime == 90s && read.warningTime == 25500ms);
        QVERIFY(read.blankTime == 10min && read.cleaningTime == 10s);
        QVERIFY(read.touch.bounceTime == 0s && read.touch.restLimit == 9s);
        QVERIFY(read.staffCorner == Qt::BottomLeftCorner && read.staffHoldTime == 5s);
        QVERIFY(!read.scanner.isEnabled && read.scanner.layout == ScannerSettings::Layout::Us);
        QVERIFY(read.scanner.minLength == 4 && read.scanner.keyInterval == 50ms);
        QCOMPARE(read.scanner.silence, 200ms);
    }

    void thePanelsOwnKeysAreRead()
    {
        const KioskSettings read =
            parse("device = '/dev/fb1'\ntimeouts = {dim_seconds = 30, shift_seconds = 0}\n"
                  "display = {brightness_percent = 70, dim_percent = 10, power_off = false, "
                  "backlight = 'lcd', key_devices = ['A  scanner', '*']}\n"
                  "second_display.key_devices = 'Keypad'\n"
                  "keyboard = {layout = 'DE', variant = 'nodeadkeys', options = 'compose:menu'}\n"
                  "hours = {daily = '7:00 – 22.00', sunday = 'Off'}");
        QCOMPARE(read.device, "/dev/fb1");
        QVERIFY(read.dimTime == 30s && read.shiftTime == 0s);
        QVERIFY(read.display.brightness == 70 && read.display.dimBrightness == 10);
        QVERIFY(!read.display.powersOff && read.display.backlight == "lcd");
        QCOMPARE(read.display.keyDevices, (QStringList{"A scanner", "*"}));
        QCOMPARE(read.secondDisplay.value().keyDevices, QStringList{"Keypad"});
        QCOMPARE(read.keyboard.layout + read.keyboard.variant + read.keyboard.options,
                 "denodeadkeyscompose:menu");
        QVERIFY(read.hours.isOpenAt({{2027, 1, 2}, {7, 0}}));
        QVERIFY(!read.hours.isOpenAt({{2027, 1, 3}, {12, 0}}));
    }

    void aFileIsReadAsPeopleSaveIt()
    {
        const QString text = "platform\u00A0= 'X11'\rdisplay.touch_device = 'A\u00A0B'";
        const KioskSettings settings =
            parse(QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text));
        QVERIFY(settings.platform == KioskSettings::Platform::X11);
        QCOMPARE(settings.display.touchDevice, "A B");
    }

    void anErrorNamesLineKeyAndCause_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<QString>("start");
        const auto row = [](const QByteArray &toml, const char *start) {
            QTest::newRow(start) << toml << start;
        };
        row("[display]\nrotaton = 90",
            "f:2: display.rotaton: unknown key; those known here are rotation,");
        row("[displai]", "f:1: displai: unknown key");
        row("display = 3", "f:1: display: expected a table");
        row("\n[display]\nrotation = 45",
            "f:3: display.rotation: expected 0, 90, 180 or 270, but found 45");
        row("display.rotation = '90'",
            "f:1: display.rotation: expected 0, 90, 180 or 270, but found \"90\"");
        row("display.size_mm = [344]", "f:1: display.size_mm: expected 2 numbers from 20 to 5000");
        row("hours.daily = '7-22'", "f:1: hours.daily: expected hours such as");
        row("hours.monday = '07:00-25:00'", "f:1: hours.monday: expected hours such as");
        row("display.key_devices = [3]", "f:1: display.key_devices: expected text in quotes");
        row("format = 2\nshiny = 1", "f:1: format: this file is for a later version");
        row("display.brightness_percent = 0",
            "f:1: display.brightness_percent: expected a whole number from 5");
        row("display.scale = nan", "f:1: display.scale: expected a number from 0.25 to 8");
        row("display.touch_matrix = [0,0,0,0,0,0]",
            "f:1: display.touch_matrix: expected 6 numbers");
        row("timeouts.warning_seconds = 5",
            "f:1: timeouts.warning_seconds: expected a number from 20");
        row("timeouts.blank_seconds = true", "f:1: timeouts.blank_seconds: expected a number");
        row("scanner.min_length = 6.5", "f:1: scanner.min_length: expected a whole number");
        row("scanner.enabled = 1", "f:1: scanner.enabled: expected true or false");
        row("platform = 'fb'", "f:1: platform: expected one of \"direct\",");
        row("platform = linuxfb", "f:1: platform = linuxfb: ");
        row("# Caf\xe9\nplatform = 'x11'", "f:1: this is not UTF-8");
    }

    void anErrorNamesLineKeyAndCause()
    {
        QFETCH(QByteArray, toml);
        QFETCH(QString, start);
        QString error;
        QVERIFY(!KioskSettings::parse(toml, "f", &error));
        QCOMPARE(error.count(u'\n'), 0);
        QCOMPARE(error.left(start.size()), start);
    }

    void aBadFileRunsOnTheLastThatWorked()
    {
        const QTemporaryDir state;
        const QString file = state.filePath("settings.toml");
        QString error;
        QVERIFY(!SettingsStore(file, state.path()).load(&error));
        QVERIFY(error.startsWith("Running on the default"));
        writeStateFile(file, "timeouts.idle_seconds = 11");
        SettingsStore confirmed(file, state.path());
        QVERIFY(confirmed.load());
        confirmed.confirm();
        writeStateFile(file, "timeouts.idle_seconds = 22");
        SettingsStore neverConfirmed(file, state.path());
        QVERIFY(neverConfirmed.load());
        QCOMPARE(neverConfirmed.settings().idleTime, 22s);

        writeStateFile(file, "timeouts.idle_secs = 33");
        for (int start = 0; start < 2; ++start) {
            SettingsStore store(file, state.path());
            QVERIFY(!store.load(&error));
            store.confirm();
            QCOMPARE(store.settings().idleTime, 11s);
            QVERIFY(error.startsWith("Running on the last good"));
            QVERIFY(error.contains("timeouts.idle_secs"));
        }
    }

    void everyMistakeGetsOneLineOfTheError()
    {
        QString error;
        QVERIFY(!KioskSettings::parse("\"a\\nb\" = 1\ndisplay.scale = 99", "f", &error));
        const QStringList lines = error.split(u'\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].startsWith("f:1: a b: unknown key"));
        QVERIFY(lines[1].startsWith("f:2: display.scale: expected a number"));
    }

private:
    static KioskSettings parse(const QByteArray &toml)
    {
        QString error;
        const std::optional<KioskSettings> settings = KioskSettings::parse(toml, "f", &error);
        if (!settings)
            throw std::runtime_error(error.toStdString());
        return *settings;
    }
};

TACTUS_TEST(SettingsTest)
#include "settings_test.moc"
