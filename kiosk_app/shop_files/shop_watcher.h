#pragma once

#include <shop_files/shop_loader.h>
#include <tactus/core/worker.h>

#include <tactus/core/timer.h>

#include <QFileSystemWatcher>

namespace kiosk {

/// Loads a shop's folder, and reloads it on a background thread whenever one of its files is saved.
class ShopWatcher : public QObject {
    Q_OBJECT
public:
    /// A reload waits until the files have been unchanged for this long, so that none is read half
    /// written.
    static constexpr std::chrono::seconds kSettleTime{1};

    /// Loads the shop before it returns. Afterwards either hasOffer() is true, or problems() has
    /// errors.
    ShopWatcher(QString folder, tactus::Clock &clock, QObject *parent = nullptr);

    bool hasOffer() const { return m_offer.has_value(); }
    /// Returns the newest shop that loaded without errors. Each one is returned only once.
    std::optional<Catalog> takeOffer() { return std::exchange(m_offer, std::nullopt); }
    /// Returns the problems from the latest load. If there are errors, the running shop is older
    /// than its files.
    const Problems &problems() const { return m_problems; }

    /// Blocks until any load that is in progress has finished.
    void finish() { m_worker.finish(); }

signals:
    /// Emitted after each load, when there is either a new shop to take or a list of errors.
    void loaded();

private:
    void noteChange();
    void load();
    void adopt(const LoadedShop &result);
    void watchSources();

    QString m_folder;
    QStringList m_sources;
    QStringList m_stamps;
    std::optional<Catalog> m_offer;
    Problems m_problems;
    QFileSystemWatcher m_watcher;
    tactus::TimeScope m_time;
    tactus::Timer m_settle{m_time};
    tactus::Timer m_expiry{m_time};
    tactus::Worker m_worker;
};

} // namespace kiosk
