#include <screens/outlet.h>

namespace kiosk {
namespace {

void logProblems(const QString &folder, const Problems &problems)
{
    for (const Problem &warning : problems.warnings)
        qWarning("%s: warning: %s", qUtf8Printable(folder), qUtf8Printable(warning.toString()));
    for (const Problem &error : problems.errors)
        qCritical("%s: error: %s", qUtf8Printable(folder), qUtf8Printable(error.toString()));
}

} // namespace

std::unique_ptr<Outlet> Outlet::open(const Places &places, tactus::Clock &clock,
                                     WallClock wallClock)
{
    auto watcher = std::make_unique<ShopWatcher>(places.shopFolder, clock);
    const auto report = [folder = places.shopFolder, &source = *watcher] {
        logProblems(folder, source.problems());
    };
    QObject::connect(watcher.get(), &ShopWatcher::loaded, report);
    report();
    if (!watcher->hasOffer())
        return nullptr;

    std::unique_ptr<Outlet> outlet(
        new Outlet(std::move(watcher), places.stateFolder, clock, std::move(wallClock)));
    const std::optional<StoreFault> &fault = outlet->till().fault();
    if (fault)
        qCritical("%s", fault->what());
    return fault && fault->kind == StoreFault::InUse ? nullptr : std::move(outlet);
}

Outlet::Outlet(std::unique_ptr<ShopWatcher> watcher, const QString &stateFolder,
               tactus::Clock &clock, WallClock wallClock)
    : m_watcher(std::move(watcher)),
      m_till(m_watcher->takeOffer().value(), stateFolder, clock, std::move(wallClock))
{
}

} // namespace kiosk
