#include <tactus/panel/input/device_reader.h>

#include <tactus/panel/owned.h>
#include <tactus/panel/panel_log.h>

#include <fcntl.h>
#include <libinput.h>
#include <map>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace tactus::panel {
namespace {

using Kind = DeviceReport::Kind;

int openDevice(const char *path, int flags, void *)
{
    const int descriptor = open(path, flags | O_CLOEXEC);
    const int error = errno;
    if (descriptor < 0 && (error == EACCES || error == EPERM)) {
        qCWarning(logPanel,
                  "There is no permission to open %s: this user has to be in the group \"input\".",
                  path);
    }
    return descriptor < 0 ? -error : descriptor;
}

constexpr libinput_interface kDeviceAccess{openDevice,
                                           [](int descriptor, void *) { close(descriptor); }};

QInputDevice::DeviceType typeOf(libinput_device *device)
{
    if (libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_TOUCH))
        return QInputDevice::DeviceType::TouchScreen;
    return libinput_device_has_capability(device, LIBINPUT_DEVICE_CAP_POINTER)
        ? QInputDevice::DeviceType::Mouse
        : QInputDevice::DeviceType::Keyboard;
}

DeviceReport touchReport(Kind kind, qint64 device, libinput_event_touch *event)
{
    DeviceReport report{kind, device, libinput_event_touch_get_time(event)};
    if (kind == Kind::TouchDown || kind == Kind::TouchMove || kind == Kind::TouchUp)
        // A single-touch device has no slots, and reports -1.
        report.code = std::max(0, libinput_event_touch_get_slot(event));
    if (kind == Kind::TouchDown || kind == Kind::TouchMove) {
        report.position = {libinput_event_touch_get_x_transformed(event, 1),
                           libinput_event_touch_get_y_transformed(event, 1)};
    }
    return report;
}

DeviceReport pointerReport(Kind kind, qint64 device, libinput_event_pointer *event)
{
    DeviceReport report{kind, device, libinput_event_pointer_get_time(event)};
    if (kind == Kind::PointerMove) {
        report.position = {libinput_event_pointer_get_dx(event),
                           libinput_event_pointer_get_dy(event)};
    } else if (kind == Kind::PointerJump) {
        report.position = {libinput_event_pointer_get_absolute_x_transformed(event, 1),
                           libinput_event_pointer_get_absolute_y_transformed(event, 1)};
    } else if (kind == Kind::Button) {
        report.code = int(libinput_event_pointer_get_button(event));
        report.isDown = libinput_event_pointer_get_button_state(event);
    } else {
        // On a touchpad, 15 pixels of scrolling make one wheel notch, which is 120 steps.
        constexpr qreal kStepsInAPixel = 8;
        const bool isWheel = libinput_event_get_type(libinput_event_pointer_get_base_event(event))
            == LIBINPUT_EVENT_POINTER_SCROLL_WHEEL;
        const auto along = [&](libinput_pointer_axis axis) -> qreal {
            if (!libinput_event_pointer_has_axis(event, axis))
                return 0;
            return isWheel ? libinput_event_pointer_get_scroll_value_v120(event, axis)
                           : libinput_event_pointer_get_scroll_value(event, axis) * kStepsInAPixel;
        };
        report.position = {along(LIBINPUT_POINTER_AXIS_SCROLL_HORIZONTAL),
                           along(LIBINPUT_POINTER_AXIS_SCROLL_VERTICAL)};
    }
    return report;
}

/// Wraps a libinput context. Only the reader's thread uses it.
class Seat {
public:
    Seat()
    {
        if (!m_context)
            return;
        libinput_log_set_handler(m_context.get(), &Seat::onLog);
        libinput_log_set_priority(m_context.get(), LIBINPUT_LOG_PRIORITY_INFO);
        if (libinput_udev_assign_seat(m_context.get(), "seat0") != 0)
            m_context.reset();
    }

    int descriptor() const { return m_context ? libinput_get_fd(m_context.get()) : -1; }

    DeviceReports read()
    {
        DeviceReports reports;
        libinput_dispatch(m_context.get());
        while (const Owned<libinput_event, libinput_event_destroy> event{
            libinput_get_event(m_context.get())}) {
            if (std::optional<DeviceReport> report = translate(event.get()))
                reports.push_back(std::move(*report));
        }
        interruptDevices(std::exchange(m_interrupted, {}), reports);
        return reports;
    }

private:
    /// Watches libinput's log for lines such as "event5 - NAME: SYN_DROPPED…", which are the only
    /// way in which libinput reports that the kernel dropped events.
    static void onLog(libinput *context, libinput_log_priority priority, const char *format,
                      va_list arguments)
    {
        Seat &seat = *static_cast<Seat *>(libinput_get_user_data(context));
        const QString line = QString::vasprintf(format, arguments).trimmed();
        if (const auto known = seat.m_numbers.find(line.section(u' ', 0, 0));
            known != seat.m_numbers.end() && line.contains(u"SYN_DROPPED")) {
            qCInfo(logPanel, "contacts cancelled after the kernel dropped events");
            seat.m_interrupted.insert(known->second);
        } else if (priority >= LIBINPUT_LOG_PRIORITY_ERROR) {
            qCWarning(logPanel, "libinput: %s", qPrintable(line));
        }
    }

    DeviceReport add(libinput_device *device)
    {
        const Owned<udev_device, udev_device_unref> node(libinput_device_get_udev_device(device));
        const auto number = qint64(udev_device_get_devnum(node.get()));
        m_numbers[libinput_device_get_sysname(device)] = number;
        libinput_device_set_user_data(device, &m_numbers[libinput_device_get_sysname(device)]);
        const QString name = QString::fromUtf8(libinput_device_get_name(device)).simplified();
        qCInfo(logPanel, "input device \"%s\" on %s", qPrintable(name),
               udev_device_get_devnode(node.get()));
        return {.kind = Kind::Added, .device = number, .name = name, .type = typeOf(device)};
    }

    std::optional<DeviceReport> translate(libinput_event *event)
    {
        libinput_device *source = libinput_event_get_device(event);
        if (libinput_event_get_type(event) == LIBINPUT_EVENT_DEVICE_ADDED)
            return add(source);
        const qint64 device = *static_cast<qint64 *>(libinput_device_get_user_data(source));
        const auto touch = [&](Kind kind) {
            return touchReport(kind, device, libinput_event_get_touch_event(event));
        };
        const auto pointer = [&](Kind kind) {
            return pointerReport(kind, device, libinput_event_get_pointer_event(event));
        };
        switch (libinput_event_get_type(event)) {
        case LIBINPUT_EVENT_DEVICE_REMOVED:
            m_interrupted.insert(device);
            return DeviceReport{Kind::Removed, device};
        case LIBINPUT_EVENT_TOUCH_DOWN:
            return touch(Kind::TouchDown);
        case LIBINPUT_EVENT_TOUCH_MOTION:
            return touch(Kind::TouchMove);
        case LIBINPUT_EVENT_TOUCH_UP:
            return touch(Kind::TouchUp);
        case LIBINPUT_EVENT_TOUCH_CANCEL:
            return touch(Kind::Interrupted);
        case LIBINPUT_EVENT_TOUCH_FRAME:
            return touch(Kind::TouchFrame);
        case LIBINPUT_EVENT_POINTER_MOTION:
            return pointer(Kind::PointerMove);
        case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
            return pointer(Kind::PointerJump);
        case LIBINPUT_EVENT_POINTER_BUTTON:
            return pointer(Kind::Button);
        case LIBINPUT_EVENT_POINTER_SCROLL_WHEEL:
        case LIBINPUT_EVENT_POINTER_SCROLL_FINGER:
        case LIBINPUT_EVENT_POINTER_SCROLL_CONTINUOUS:
            return pointer(Kind::Wheel);
        case LIBINPUT_EVENT_KEYBOARD_KEY: {
            libinput_event_keyboard *key = libinput_event_get_keyboard_event(event);
            return DeviceReport{Kind::Key, device, libinput_event_keyboard_get_time(key),
                                int(libinput_event_keyboard_get_key(key)),
                                libinput_event_keyboard_get_key_state(key)
                                    == LIBINPUT_KEY_STATE_PRESSED};
        }
        default:
            return std::nullopt;
        }
    }

    std::map<QString, qint64> m_numbers; ///< The device numbers, by node name such as "event5".
    /// The devices that have lost events or been unplugged since the last read().
    std::set<qint64> m_interrupted;
    Owned<udev, udev_unref> m_udev{udev_new()};
    Owned<libinput, libinput_unref> m_context{
        libinput_udev_create_context(&kDeviceAccess, this, m_udev.get())};
};

} // namespace

void interruptDevices(const std::set<qint64> &devices, DeviceReports &reports)
{
    std::erase_if(reports, [&devices](const DeviceReport &report) {
        const bool isContact = report.kind >= Kind::TouchDown && report.kind <= Kind::Button;
        return isContact && devices.contains(report.device);
    });
    for (const qint64 device : devices)
        reports.insert(reports.begin(), {Kind::Interrupted, device});
}

DeviceReader::DeviceReader(std::function<void(DeviceReports)> onReports)
    : m_onReports(std::move(onReports)),
      m_stopEvent(eventfd(0, EFD_CLOEXEC)),
      m_thread(&DeviceReader::run, this)
{
}

DeviceReader::~DeviceReader()
{
    eventfd_write(m_stopEvent, 1);
    m_thread.join();
    close(m_stopEvent);
}

void DeviceReader::run()
{
    Seat seat;
    if (seat.descriptor() < 0) {
        qCCritical(logPanel, "There is no input, since libinput cannot reach udev.");
        return;
    }
    std::array<pollfd, 2> waits{{{m_stopEvent, POLLIN, 0}, {seat.descriptor(), POLLIN, 0}}};
    while (waits[0].revents == 0) {
        if (DeviceReports reports = seat.read(); !reports.empty())
            m_onReports(std::move(reports));
        poll(waits.data(), waits.size(), -1);
    }
}

} // namespace tactus::panel
