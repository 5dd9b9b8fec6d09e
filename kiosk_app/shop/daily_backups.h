#pragma once

#include <shop/shop_clock.h>

namespace kiosk {

/// Makes a daily copy of the orders in backups/ in the state folder. It runs on a background
/// thread, a minute after the first write of each business day. Making a backup also checks the
/// integrity of the whole database.
class DailyBackups : public QObject {
    Q_OBJECT

public:
    static constexpr int kKept = 7;

    DailyBackups(Store &store, ShopClock &clock);

    /// Says in English why the last backup failed, or returns an empty string if it succeeded.
    const QString &error() const { return m_error; }

signals:
    void errorChanged();

private:
    void start();

    Store &m_store;
    ShopClock &m_clock;
    QDate m_lastDay;
    QString m_error;
    tactus::TimeScope m_time;
    tactus::Timer m_delay{m_time};
};

} // namespace kiosk
