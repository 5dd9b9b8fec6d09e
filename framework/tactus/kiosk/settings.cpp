#include <tactus/kiosk/settings.h>

#include <tactus/core/setting.h>

#include <array>

namespace tactus {
namespace {

constexpr int kNewestSettingsFormat = 1;
constexpr qreal kSecondsInDay = 86'400;

// Each read() overload leaves its field unchanged if the file does not have the key.

void read(const Setting &setting, bool &field)
{
    field = setting.flag(field);
}

void read(const Setting &setting, QString &field)
{
    field = setting.verbatim(field);
}

void read(const Setting &setting, int &field, int least, int most)
{
    field = setting.integer(least, most, field);
}

void read(const Setting &setting, Duration &field, Duration unit, qreal least, qreal most)
{
    if (setting)
        field = std::chrono::round<Duration>(setting.number(least, most, least) * unit);
}

/// Reads an enum by name. `words` must be in the order of the enumerators.
template <typename Enum>
void read(const Setting &setting, Enum &field, const QStringList &words)
{
    field = Enum(setting.indexIn(words).value_or(qsizetype(field)));
}

std::optional<Rotation> readRotation(const Setting &setting)
{
    const qsizetype quarters = QStringList{"0", "90", "180", "270"}.indexOf(setting.spelling());
    if (setting.isNumber() && quarters >= 0)
        return Rotation(quarters);
    if (setting)
        setting.fail("expected 0, 90, 180 or 270");
    return std::nullopt;
}

/// Reads a list of exactly `count` numbers, which must be in range and pass `isUsable`. It returns
/// an empty list if the key is missing or the value is wrong.
template <typename Check>
QList<qreal> readNumbers(const Setting &setting, int count, qreal least, qreal most,
                         const char *meaning, Check isUsable)
{
    QList<qreal> values;
    for (const Setting &each : setting.list()) {
        if (const qreal value = each.spelling().toDouble();
            each.isNumber() && value >= least && value <= most)
            values << value;
    }
    if (values.size() == count && std::ssize(setting.list()) == count && isUsable(values))
        return values;
    if (setting) {
        setting.fail(QString::asprintf("expected %d numbers from %g to %g in brackets, %s", count,
                                       least, most, meaning));
    }
    return {};
}

QTransform readTouchTransform(const Setting &table)
{
    const bool flipsX = table["touch_flip_x"].flag(false);
    const bool flipsY = table["touch_flip_y"].flag(false);
    const Rotation rotation = readRotation(table["touch_rotation"]).value_or(Rotation::None);
    const auto matrixOf = [](const QList<qreal> &m) {
        return m.isEmpty() ? QTransform() : QTransform(m[0], m[3], m[1], m[4], m[2], m[5]);
    };
    const QList<qreal> matrix =
        readNumbers(table["touch_matrix"], 6, -100, 100, "that do not flatten the panel to a line",
                    [&](const QList<qreal> &m) { return matrixOf(m).isInvertible(); });
    QTransform mounting;
    mounting.translate(0.5, 0.5).rotate(90 * int(rotation));
    mounting.scale(flipsX ? -1 : 1, flipsY ? -1 : 1).translate(-0.5, -0.5);
    return mounting * matrixOf(matrix);
}

DisplaySettings readDisplay(const Setting &table)
{
    DisplaySettings display;
    display.rotation = readRotation(table["rotation"]);
    const QList<qreal> size = readNumbers(table["size_mm"], 2, 20, 5000, "width and height",
                                          [](const QList<qreal> &) { return true; });
    if (!size.isEmpty())
        display.size = {size[0], size[1]};
    display.scale = table["scale"].number(0.25, 8, display.scale);
    display.touchTransform = readTouchTransform(table);
    read(table["touch_is_mouse"], display.touchIsMouse);
    read(table["screen"], display.screen);
    read(table["touch_device"], display.touchDevice);
    for (const Setting &device : table["key_devices"].list())
        display.keyDevices << device.text();
    if (const Setting brightness = table["brightness_percent"])
        display.brightness = brightness.integer(5, 100, 100);
    read(table["dim_percent"], display.dimBrightness, 5, 100);
    read(table["power_off"], display.powersOff);
    read(table["backlight"], display.backlight);
    table.allowKeys();
    return display;
}

void readHours(const Setting &table, OpeningHours &hours)
{
    const auto readDay = [&](const char *key, const std::optional<OpeningHours::Day> &fallback) {
        const Setting setting = table[key];
        auto day = setting ? OpeningHours::parseDay(setting.spelling()) : fallback;
        if (setting && !day) {
            setting.fail(
                R"(expected hours such as "07:00-22:00" or "08:00-12:00, 14:00-18:00", or "off")");
        }
        return day;
    };
    constexpr std::array kDays{"monday", "tuesday",  "wednesday", "thursday",
                               "friday", "saturday", "sunday"};
    const std::optional<OpeningHours::Day> daily = readDay("daily", {});
    for (size_t index = 0; index < kDays.size(); ++index) {
        if (std::optional<OpeningHours::Day> day = readDay(kDays[index], daily))
            hours.setDay(Qt::DayOfWeek(Qt::Monday + index), std::move(*day));
    }
    table.allowKeys();
}

void readTimeouts(const Setting &table, KioskSettings &settings)
{
    read(table["idle_seconds"], settings.idleTime, 1s, 5, kSecondsInDay);
    read(table["warning_seconds"], settings.warningTime, 1s, 20, 600);
    read(table["shift_seconds"], settings.shiftTime, 1s, 0, kSecondsInDay);
    read(table["dim_seconds"], settings.dimTime, 1s, 0, kSecondsInDay);
    read(table["blank_seconds"], settings.blankTime, 1s, 0, kSecondsInDay);
    read(table["cleaning_seconds"], settings.cleaningTime, 1s, 5, 600);
    table.allowKeys();
}

void readInput(const Setting &file, KioskSettings &settings)
{
    // Existing settings files may have this key, so it is accepted. It has no effect, since input
    // always comes from libinput.
    file["input"].indexIn({"libinput", "evdev"});

    const Setting keyboard = file["keyboard"];
    read(keyboard["layout"], settings.keyboard.layout);
    read(keyboard["variant"], settings.keyboard.variant);
    read(keyboard["options"], settings.keyboard.options);
    settings.keyboard.layout = settings.keyboard.layout.trimmed().toLower();

    const Setting touch = file["touch"];
    read(touch["bounce_ms"], settings.touch.bounceTime, 1ms, 0, 2000);
    read(touch["rest_limit_seconds"], settings.touch.restLimit, 1s, 5, 3600);

    const Setting staff = file["staff"];
    read(staff["corner"], settings.staffCorner,
         {"top-left", "top-right", "bottom-left", "bottom-right"});
    read(staff["hold_seconds"], settings.staffHoldTime, 1s, 1, 30);

    const Setting scanner = file["scanner"];
    read(scanner["enabled"], settings.scanner.isEnabled);
    read(scanner["layout"], settings.scanner.layout, {"host", "us"});
    read(scanner["min_length"], settings.scanner.minLength, 2, 100);
    read(scanner["key_interval_ms"], settings.scanner.keyInterval, 1ms, 1, 200);
    read(scanner["silence_ms"], settings.scanner.silence, 1ms, 10, 2000);

    for (const Setting &table : {keyboard, touch, staff, scanner})
        table.allowKeys();
}

KioskSettings readSettings(const Setting &file)
{
    KioskSettings settings;
    read(file["platform"], settings.platform,
         {"direct", "linuxfb", "linuxfb-drm", "eglfs", "x11", "wayland", "offscreen"});
    read(file["device"], settings.device);
    settings.display = readDisplay(file["display"]);
    if (const Setting second = file["second_display"])
        settings.secondDisplay = readDisplay(second);
    readTimeouts(file["timeouts"], settings);
    readHours(file["hours"], settings.hours);
    readInput(file, settings);
    file.allowKeys();
    return settings;
}

} // namespace

std::optional<KioskSettings> KioskSettings::parse(const QByteArray &toml, const QString &name,
                                                  QString *error)
{
    const std::optional<Setting> file = Setting::parse(toml, {name, kNewestSettingsFormat}, error);
    if (!file)
        return std::nullopt;
    KioskSettings settings = readSettings(*file);
    return file->check(error) ? std::optional(std::move(settings)) : std::nullopt;
}

} // namespace tactus
