#include <tactus/panel/display/display_finder.h>

#include <tactus/panel/display/drm_output.h>
#include <tactus/panel/display/fbdev_output.h>

#include <QDir>

namespace tactus::panel {
namespace {

QStringList devicesLike(const QString &folder, const QString &pattern)
{
    QStringList paths;
    for (const QString &name : QDir(folder).entryList({pattern}, QDir::System | QDir::Files))
        paths.append(folder + u'/' + name);
    return paths;
}

bool isCard(const QString &path)
{
    return path.startsWith(u"/dev/dri/")
        || QFileInfo(path).canonicalFilePath().startsWith(u"/dev/dri/");
}

/// Returns whether a frame buffer is only the emulation that a DRM card provides for older
/// programs.
bool belongsToACard(const QString &path)
{
    return QFile::exists(
        QString("/sys/class/graphics/%1/device/drm").arg(QFileInfo(path).fileName()));
}

} // namespace

DisplayFinder::DisplayFinder(Options options, std::function<void()> onChange)
    : m_options(std::move(options)),
      m_onChange(std::move(onChange)),
      m_udev(udev_new()),
      m_monitor(udev_monitor_new_from_netlink(m_udev.get(), "udev"))
{
    if (!m_monitor)
        return;
    for (const char *subsystem : {"drm", "graphics"})
        udev_monitor_filter_add_match_subsystem_devtype(m_monitor.get(), subsystem, nullptr);
    udev_monitor_enable_receiving(m_monitor.get());
    m_hotplug.setSocket(udev_monitor_get_fd(m_monitor.get()));
    m_hotplug.setEnabled(true);
    QObject::connect(&m_hotplug, &QSocketNotifier::activated, [this] { readHotplugEvents(); });
}

void DisplayFinder::readHotplugEvents()
{
    while (const Owned<udev_device, udev_device_unref> device{
        udev_monitor_receive_device(m_monitor.get())}) {
        m_frameBuffersHaveChanged |=
            qstrcmp(udev_device_get_subsystem(device.get()), "graphics") == 0;
    }
    m_avoidsCards = false;
    m_onChange();
}

void DisplayFinder::noteFailure()
{
    constexpr qint64 kInARowMs = 5000;
    m_avoidsCards = m_options.allowsFbdev && !m_avoidsCards && m_sinceFailure.isValid()
        && !m_sinceFailure.hasExpired(kInARowMs) && QFile::exists("/dev/fb0");
    m_sinceFailure.start();
}

DisplayFinder::ScanResult DisplayFinder::scan()
{
    ScanResult result;
    QStringList searched;
    if (!m_options.device.isEmpty()) {
        searched.append(m_options.device);
        if (isCard(m_options.device))
            scanCards(searched, result);
        else
            scanFrameBuffers(searched, result);
    } else {
        if (m_options.allowsDrm && !m_avoidsCards) {
            searched.append("/dev/dri/card0");
            scanCards(devicesLike("/dev/dri", "card*"), result);
        }
        if (m_options.allowsFbdev && result.candidates.empty()) {
            searched.append("/dev/fb0");
            QStringList paths = devicesLike("/dev", "fb[0-9]*");
            // If a card is busy or has no monitor, its emulated frame buffer would show nothing
            // either.
            if (!result.errors.isEmpty())
                paths.removeIf(belongsToACard);
            scanFrameBuffers(paths, result);
        }
    }
    if (result.candidates.empty() && result.errors.isEmpty())
        result.errors.append(QString("There is no display %1.").arg(searched.join(" or ")));
    m_frameBuffersHaveChanged = false;
    return result;
}

std::shared_ptr<DrmCard> DisplayFinder::cardAt(const QString &path)
{
    // Each card is opened only once, because only one descriptor can be its DRM master.
    std::shared_ptr<DrmCard> card = m_cards[path].lock();
    if (!card || card->isGone())
        m_cards[path] = card = DrmCard::open(path);
    return card;
}

void DisplayFinder::scanCards(const QStringList &paths, ScanResult &result)
{
    qsizetype builtIn = 0;
    for (const QString &path : paths) {
        try {
            const std::shared_ptr<DrmCard> card = cardAt(path);
            const auto monitors = card ? card->monitors() : std::vector<DrmCard::Monitor>();
            if (card && monitors.empty())
                result.errors.append(QString("No monitor is connected to %1.").arg(path));
            for (const DrmCard::Monitor &monitor : monitors) {
                const auto matchesOutput = [card, monitor](const Output &output) {
                    return !monitor.hasLostLink && output.info() == monitor.info
                        && static_cast<const DrmOutput &>(output).isOn(*card);
                };
                const auto open = [card, monitor] {
                    return std::make_unique<DrmOutput>(card, monitor);
                };
                result.candidates.insert(monitor.isBuiltIn ? result.candidates.begin() + builtIn++
                                                           : result.candidates.end(),
                                         {path, monitor.info.name, matchesOutput, open});
            }
        } catch (const detail::Error &error) {
            result.errors.append(error.message());
        }
    }
}

void DisplayFinder::scanFrameBuffers(const QStringList &paths, ScanResult &result)
{
    for (const QString &path : paths) {
        // A new driver takes over the path of the one that it replaces. So an open output is kept
        // only if udev has reported no change.
        result.candidates.push_back(
            {path, QFileInfo(path).fileName(),
             [isSame = !m_frameBuffersHaveChanged](const Output &) { return isSame; },
             [path] { return FbdevOutput::open(path); }});
    }
}

} // namespace tactus::panel
