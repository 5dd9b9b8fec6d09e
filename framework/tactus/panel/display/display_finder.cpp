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

/// Whether a frame buffer is only a DRM card's picture, offered again for older programs.
bool belongsToACard(const QString &path)
{
    return QFile::exists(
        QString("/sys/class/graphics/%1/device/drm").arg(QFileInfo(path).fileName()));
}

} // namespace

DisplayFinder::DisplayFinder(Wish wish, std::function<void()> onChange)
    : m_wish(std::move(wish)),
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
    m_avoidsCards = m_wish.allowsFbdev && !m_avoidsCards && m_sinceFailure.isValid()
        && !m_sinceFailure.hasExpired(kInARowMs) && QFile::exists("/dev/fb0");
    m_sinceFailure.start();
}

DisplayFinder::Survey DisplayFinder::survey()
{
    Survey survey;
    QStringList sought;
    if (!m_wish.device.isEmpty()) {
        sought.append(m_wish.device);
        if (isCard(m_wish.device))
            surveyCards(sought, survey);
        else
            surveyFrameBuffers(sought, survey);
    } else {
        if (m_wish.allowsDrm && !m_avoidsCards) {
            sought.append("/dev/dri/card0");
            surveyCards(devicesLike("/dev/dri", "card*"), survey);
        }
        if (m_wish.allowsFbdev && survey.offers.empty()) {
            sought.append("/dev/fb0");
            QStringList paths = devicesLike("/dev", "fb[0-9]*");
            // If a card is busy or has no monitor, its frame buffer would show nothing either.
            if (!survey.errors.isEmpty())
                paths.removeIf(belongsToACard);
            surveyFrameBuffers(paths, survey);
        }
    }
    if (survey.offers.empty() && survey.errors.isEmpty())
        survey.errors.append(QString("There is no display %1.").arg(sought.join(" or ")));
    m_frameBuffersHaveChanged = false;
    return survey;
}

std::shared_ptr<DrmCard> DisplayFinder::cardAt(const QString &path)
{
    // A card is opened only once, since a second descriptor could not be its master.
    std::shared_ptr<DrmCard> card = m_cards[path].lock();
    if (!card || card->isGone())
        m_cards[path] = card = DrmCard::open(path);
    return card;
}

void DisplayFinder::surveyCards(const QStringList &paths, Survey &survey)
{
    qsizetype builtIn = 0;
    for (const QString &path : paths) {
        try {
            const std::shared_ptr<DrmCard> card = cardAt(path);
            const auto monitors = card ? card->monitors() : std::vector<DrmCard::Monitor>();
            if (card && monitors.empty())
                survey.errors.append(QString("No monitor is connected to %1.").arg(path));
            for (const DrmCard::Monitor &monitor : monitors) {
                const auto isServedBy = [card, monitor](const Output &output) {
                    return !monitor.hasLostLink && output.facts() == monitor.facts
                        && static_cast<const DrmOutput &>(output).isOn(*card);
                };
                const auto open = [card, monitor] {
                    return std::make_unique<DrmOutput>(card, monitor);
                };
                survey.offers.insert(monitor.isBuiltIn ? survey.offers.begin() + builtIn++
                                                       : survey.offers.end(),
                                     {path, monitor.facts.name, isServedBy, open});
            }
        } catch (const detail::Error &error) {
            survey.errors.append(error.message());
        }
    }
}

void DisplayFinder::surveyFrameBuffers(const QStringList &paths, Survey &survey)
{
    for (const QString &path : paths) {
        // A driver that replaces another takes over its path, so the path alone proves nothing.
        survey.offers.push_back(
            {path, QFileInfo(path).fileName(),
             [isSame = !m_frameBuffersHaveChanged](const Output &) { return isSame; },
             [path] { return FbdevOutput::open(path); }});
    }
}

} // namespace tactus::panel
