#include <tactus/platform/device_claim.h>

#include <tactus/platform/system_hooks.h>
#include <tactus/scene/backwards.h>

#include <QGuiApplication>
#include <QInputEvent>
#include <QScreen>
#include <QWindow>

namespace tactus {
namespace {

/// Returns the claims that name at least one device, oldest first.
std::vector<const DeviceClaim *> &deviceClaims()
{
    static std::vector<const DeviceClaim *> all;
    return all;
}

bool isDevice(const QInputDevice &device, const QString &nameOrPath)
{
    // Many devices pad their names with spaces, which nobody would think to type.
    if (!nameOrPath.startsWith(u'/'))
        return device.name().simplified().compare(nameOrPath.simplified(), Qt::CaseInsensitive)
            == 0;
    const auto deviceNumber = systemHooks().deviceNumber;
    return deviceNumber && deviceNumber(nameOrPath) == device.systemId();
}

/// Returns the part of the desktop that the platform maps a touchscreen onto.
QRectF touchArea()
{
    const QScreen *primary = QGuiApplication::primaryScreen();
    return QGuiApplication::platformName() == u"xcb" ? primary->virtualGeometry()
                                                     : primary->geometry();
}

} // namespace

DeviceClaim::DeviceClaim(const QWindow &window, Handler handler)
    : m_window(window), m_handler(std::move(handler))
{
}

DeviceClaim::~DeviceClaim()
{
    std::erase(deviceClaims(), this);
}

void DeviceClaim::setTouchDevice(const QString &device)
{
    m_touchDevices = device.isEmpty() ? QStringList() : QStringList(device);
    updateRegistration();
}

void DeviceClaim::setKeyDevices(const QStringList &devices)
{
    m_keyDevices = devices;
    updateRegistration();
}

void DeviceClaim::updateRegistration()
{
    std::erase(deviceClaims(), this);
    if (!m_touchDevices.isEmpty() || !m_keyDevices.isEmpty())
        deviceClaims().push_back(this);
}

const DeviceClaim *DeviceClaim::claimOn(const QInputEvent &event)
{
    const bool isKey = event.type() == QEvent::KeyPress || event.type() == QEvent::KeyRelease;
    if (!isKey && !event.isPointerEvent())
        return nullptr;
    const DeviceClaim *claimOnTheRest = nullptr;
    for (const DeviceClaim *claim : backwards(deviceClaims())) {
        for (const QString &name : isKey ? claim->m_keyDevices : claim->m_touchDevices) {
            if (event.device() && isDevice(*event.device(), name))
                return claim;
            if (isKey && name == u"*" && claim->m_window.isVisible() && !claimOnTheRest)
                claimOnTheRest = claim;
        }
    }
    return claimOnTheRest;
}

bool DeviceClaim::forward(const QInputEvent &event)
{
    const DeviceClaim *claim = deviceClaims().empty() ? nullptr : claimOn(event);
    if (claim)
        // We call a copy, because the handler may destroy the claim.
        Handler(claim->m_handler)(event, touchArea());
    return claim;
}

} // namespace tactus
