#include <tactus/platform/touch_claim.h>

#include <tactus/scene/backwards.h>

#include <QFile>
#include <QGuiApplication>
#include <QScreen>
#include <QTouchEvent>

#include <sys/stat.h>

namespace tactus {
namespace {

std::vector<const TouchClaim *> &touchClaims()
{
    static std::vector<const TouchClaim *> all;
    return all;
}

bool isDevice(const QInputDevice &device, const QString &nameOrPath)
{
    if (!nameOrPath.startsWith(u'/'))
        return device.name() == nameOrPath;
    struct stat node { };
    return stat(QFile::encodeName(nameOrPath).constData(), &node) == 0
        && qint64(node.st_rdev) == device.systemId();
}

/// The part of the desktop that the platform spreads a touch device over.
QRectF touchArea()
{
    const QScreen *primary = QGuiApplication::primaryScreen();
    return QGuiApplication::platformName() == u"xcb" ? primary->virtualGeometry()
                                                     : primary->geometry();
}

} // namespace

TouchClaim::TouchClaim(QString device, Take take)
    : m_device(std::move(device)), m_take(std::move(take))
{
    touchClaims().push_back(this);
}

TouchClaim::~TouchClaim()
{
    std::erase(touchClaims(), this);
}

bool TouchClaim::forward(const QTouchEvent &event)
{
    for (const TouchClaim *claim : backwards(touchClaims())) {
        if (event.device() && isDevice(*event.device(), claim->m_device)) {
            const Take take = claim->m_take; // A handler may end the claim.
            take(event, touchArea());
            return true;
        }
    }
    return false;
}

} // namespace tactus
