#include <tactus/panel/display/fbdev_output.h>

#include <QFileInfo>

#include <linux/fb.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace tactus::panel {

struct FbdevOutput::Format {
    Info info;
    PixelLayout layout;
    qsizetype stride;
    qsizetype firstPixel; ///< The offset of the first visible pixel in the mapping, in bytes.

    qsizetype end() const
    {
        return firstPixel + (info.size.height() - 1) * stride
            + qsizetype(info.size.width()) * layout.bytes;
    }
};

namespace {

qreal refreshRateOf(const fb_var_screeninfo &mode)
{
    const qreal width = qreal(mode.xres) + mode.left_margin + mode.right_margin + mode.hsync_len;
    const qreal height = qreal(mode.yres) + mode.upper_margin + mode.lower_margin + mode.vsync_len;
    const qreal rate = mode.pixclock > 0 ? 1e12 / (mode.pixclock * width * height) : 0;
    // Firmware frame buffers report invented timings, which come out at about 75 Hz. So we do not
    // trust a rate above 60.
    return rate >= 20 && rate <= 60 ? rate : 60;
}

/// Returns the rotation of the kernel's text console, which the kernel turns to suit a panel that
/// is mounted sideways.
Rotation consoleRotation(const QString &device)
{
    QFile setting("/sys/class/graphics/fbcon/rotate");
    const bool isTheConsole = QFileInfo(device).canonicalFilePath() == u"/dev/fb0";
    return isTheConsole && setting.open(QFile::ReadOnly)
        ? Rotation(setting.readLine().trimmed().toUInt() % 4)
        : Rotation::None;
}

FbdevOutput::Format formatOf(const DeviceFile &device)
{
    const QString &path = device.path();
    fb_fix_screeninfo fixed{};
    fb_var_screeninfo mode{};
    if (ioctl(device.descriptor(), FBIOGET_FSCREENINFO, &fixed) != 0
        || ioctl(device.descriptor(), FBIOGET_VSCREENINFO, &mode) != 0)
        throw detail::Error(QString("%1 is neither a frame buffer nor a DRM card.").arg(path));

    const auto channel = [](const fb_bitfield &field) {
        return PixelLayout::Channel{int(field.offset), int(field.length)};
    };
    const PixelLayout layout{int(mode.bits_per_pixel + 7) / 8, channel(mode.red),
                             channel(mode.green), channel(mode.blue)};
    if (fixed.type != FB_TYPE_PACKED_PIXELS || fixed.visual == FB_VISUAL_PSEUDOCOLOR
        || !layout.isUsable()) {
        throw detail::Error(QString("%1 has %2 bits a pixel, and not 16, 24 or 32 in true colour.")
                                .arg(path)
                                .arg(mode.bits_per_pixel));
    }

    const qsizetype stride =
        fixed.line_length > 0 ? fixed.line_length : qsizetype(mode.xres_virtual) * layout.bytes;
    // A mapping starts at a page boundary, but the device's memory may start part of the way into
    // that page.
    const auto intoPage = qsizetype(fixed.smem_start % sysconf(_SC_PAGESIZE));
    // Drivers report an unknown size as either 0 or -1.
    const QSize millimetres = QSize(int(mode.width), int(mode.height)).expandedTo({0, 0});
    FbdevOutput::Format format{
        {path, QFileInfo(path).fileName(), QSize(int(mode.xres), int(mode.yres)), millimetres,
         refreshRateOf(mode), consoleRotation(path)},
        layout,
        stride,
        intoPage + mode.yoffset * stride + qsizetype(mode.xoffset) * layout.bytes};
    if (format.info.size.isEmpty() || stride < qsizetype(mode.xres) * layout.bytes
        || format.end() - intoPage > qsizetype(fixed.smem_len)) {
        throw detail::Error(QString("%1 has too little memory for its mode of %2x%3.")
                                .arg(path)
                                .arg(mode.xres)
                                .arg(mode.yres));
    }
    return format;
}

} // namespace

std::unique_ptr<Output> FbdevOutput::open(const QString &path)
{
    auto device = std::make_unique<DeviceFile>(path);
    const Format format = formatOf(*device);
    // The kernel lets any number of programs draw on a frame buffer at once. The lock keeps two
    // Tactus programs from doing so.
    if (flock(device->descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw busyError(path);
    return std::make_unique<FbdevOutput>(std::move(device), format);
}

FbdevOutput::FbdevOutput(std::unique_ptr<DeviceFile> device, const Format &format)
    : Output(format.info), m_device(std::move(device)), m_mapping(*m_device, 0, format.end())
{
    addBuffer({m_mapping.bits() + format.firstPixel, format.stride, format.layout});
    switchPower(true);
}

FbdevOutput::~FbdevOutput()
{
    switchPower(true);
}

void FbdevOutput::switchPower(bool isPowered)
{
    // Firmware frame buffers refuse this request and stay lit, so a failure is ignored.
    ioctl(m_device->descriptor(), FBIOBLANK, isPowered ? FB_BLANK_UNBLANK : FB_BLANK_POWERDOWN);
}

} // namespace tactus::panel
