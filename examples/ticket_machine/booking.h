#pragma once

#include <QLocale>
#include <QObject>

#include <array>
#include <set>

constexpr int kRows = 12;
constexpr int kSeatsInRow = 20;
constexpr size_t kMostSeats = 8;

inline QString rowName(int row)
{
    return QChar(u'A' + row);
}

inline QString seatName(int seat)
{
    return rowName(seat / kSeatsInRow) + QString::number(seat % kSeatsInRow + 1);
}

inline QString euros(int cents)
{
    return QLocale("en_IE").toCurrencyString(cents / 100.0);
}

struct Show {
    QString title, time, icon;
    int cents;
    std::set<int> taken;
};

/// The programme, and what the customer has chosen from it.
class Booking : public QObject {
    Q_OBJECT

public:
    std::array<Show, 3> shows{{
        {"The Tempest", "Tonight, 19:30", "sailing", 3200, {8, 9, 10, 11, 26, 27, 52, 53, 54}},
        {"Midnight Jazz", "Tonight, 22:30", "piano", 2450, {5, 6, 29, 30, 31, 70, 71}},
        {"To the Moon", "Tomorrow, 15:00", "rocket_launch", 1400, {48, 49, 50, 51}},
    }};

    const Show &show() const { return *m_show; }
    const std::set<int> &seats() const { return m_seats; }
    int total() const { return m_show->cents * int(m_seats.size()); }

    void start(Show &show)
    {
        m_show = &show;
        m_seats.clear();
        emit started();
    }

    /// Selects or deselects a seat. Returns false if the customer already has the maximum number.
    bool toggle(int seat)
    {
        if (m_seats.size() == kMostSeats && !m_seats.contains(seat))
            return false;
        if (!m_seats.erase(seat))
            m_seats.insert(seat);
        emit changed();
        return true;
    }

    /// Marks the chosen seats as taken, and returns their names.
    QString reserve()
    {
        QStringList names;
        for (const int seat : m_seats)
            names += seatName(seat);
        m_show->taken.insert(m_seats.begin(), m_seats.end());
        return names.join(", ");
    }

signals:
    void started();
    void changed();
    void left();

private:
    Show *m_show = shows.data();
    std::set<int> m_seats;
};
