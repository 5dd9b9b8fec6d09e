#pragma once

#include "booking.h"

#include <tactus/widgets/scrolling/item_map.h>

#include <cmath>

/// A seating plan whose rows curve around the stage, with an aisle down the middle.
class SeatMap : public tactus::ItemMap {
public:
    explicit SeatMap(const Booking &booking) : m_booking(booking)
    {
        setAccessibleName("Seats");
        connect(&booking, &Booking::changed, this, &SeatMap::repaint);
    }

    int itemCount() const override { return kRows * kSeatsInRow; }
    QString itemName(int seat) const override { return "Seat " + seatName(seat); }

    Item item(int seat) const override
    {
        const int column = seat % kSeatsInRow;
        const bool isMine = m_booking.seats().contains(seat);
        const bool isOpen = isMine || !m_booking.show().taken.contains(seat);
        return {cell(seat / kSeatsInRow, column).adjusted(3, 3, -3, -3),
                isOpen ? QString::number(column + 1) : QString(), isMine, isOpen};
    }

    /// A seat's target includes the gap around it, so a tap between two seats picks the nearer one.
    int itemAt(QPointF point) const override
    {
        const qreal aisle = point.x() > rect().center().x() ? kAisle : 0;
        const int column = int(std::floor((point.x() - kMargin - aisle) / kPitch));
        const int row = int(std::floor((point.y() - cell(0, column).top()) / kPitch));
        const bool isSeat = row >= 0 && row < kRows && column >= 0 && column < kSeatsInRow;
        return isSeat && cell(row, column).contains(point) ? row * kSeatsInRow + column : -1;
    }

private:
    static constexpr qreal kPitch = 44, kAisle = 44, kMargin = 12;

    static QRectF cell(int row, int column)
    {
        const qreal fromMiddle = column - (kSeatsInRow - 1) / 2.0;
        return {kMargin + column * kPitch + (fromMiddle > 0 ? kAisle : 0),
                36 + row * kPitch - 0.3 * fromMiddle * fromMiddle, kPitch, kPitch};
    }

    void paint(tactus::Painter &painter) const override
    {
        ItemMap::paint(painter);
        for (int row = 0; row < kRows; ++row) {
            const QRectF aisle = cell(row, kSeatsInRow / 2).translated(-kAisle, 0);
            painter.text(aisle, rowName(row), style("map/row"));
        }
    }

    const Booking &m_booking;
};
