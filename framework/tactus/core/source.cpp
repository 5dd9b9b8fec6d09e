#include <tactus/core/source.h>

#include <QProperty>

#include <cstring>

namespace tactus {
namespace {

std::shared_ptr<QPropertyObserver> makeIdleObserver()
{
    return std::make_shared<QPropertyNotifier>([] {});
}

} // namespace

PropertyGuard::PropertyGuard() : m_observer(makeIdleObserver()) { }

bool PropertyGuard::isAlive() const
{
    // A property unlinks its observers as it is destroyed. Qt has no call that asks whether an
    // observer is linked, but the links of one that is not are the same as those of a new one.
    static const std::shared_ptr<QPropertyObserver> unlinked = makeIdleObserver();
    const void *links = static_cast<const QPropertyObserverBase *>(m_observer.get());
    const void *noLinks = static_cast<const QPropertyObserverBase *>(unlinked.get());
    return std::memcmp(links, noLinks, sizeof(QPropertyObserverBase)) != 0;
}

} // namespace tactus
