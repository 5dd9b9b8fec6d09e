#include <shop/shop.h>

namespace kiosk {

Shop::Shop(Catalog first, const QString &stateFolder, tactus::Clock &steadyClock,
           WallClock wallClock)
    : catalog(std::move(first)),
      store(stateFolder, steadyClock),
      clock(store, catalog, steadyClock, std::move(wallClock))
{
    const auto logNotice = [this] {
        if (!store.notice().isEmpty()) {
            qWarning("%s", qUtf8Printable(store.notice()));
            log.record(EventKind::StoreNotice, store.notice());
        }
    };
    // The connection is queued because a notice can arise at the start of a write, which has to
    // finish before we can log it.
    QObject::connect(&store, &Store::noticeChanged, &store, logNotice, Qt::QueuedConnection);
    logNotice();
}

} // namespace kiosk
