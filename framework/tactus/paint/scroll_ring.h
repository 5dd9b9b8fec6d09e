#pragma once

#include <tactus/paint/pixels.h>

namespace tactus {

/// Treats an area of a frame buffer as a ring buffer in both directions. Scrolling the area moves
/// no pixels, and only changes where its first row and column are stored. All code that reads or
/// writes such a frame buffer must find its pixels with `forEachPart`.
class ScrollRing {
public:
    ScrollRing() = default;
    explicit ScrollRing(const QRect &area) : m_area(area) { }

    const QRect &area() const { return m_area; }
    /// Returns true if the pixels of the area are stored away from their positions on the screen.
    bool isRolled() const { return !m_start.isNull(); }

    /// Scrolls the area. Pixels that leave it at one edge come back in at the opposite edge.
    void scroll(QPoint by)
    {
        if (m_area.isEmpty())
            return;
        const auto wrapped = [](int value, int length) {
            return (value % length + length) % length;
        };
        m_start = {wrapped(m_start.x() - by.x(), m_area.width()),
                   wrapped(m_start.y() - by.y(), m_area.height())};
    }

    /// Splits `rect` into parts that are each stored as one rectangle, and calls `take(part,
    /// shift)` for each. The pixels of `part` are stored at `part.translated(shift)`.
    template <typename Take>
    void forEachPart(const QRect &rect, Take take) const
    {
        const QRect inside = intersection(rect, m_area);
        if (!isRolled() || inside.isEmpty()) {
            take(rect, QPoint());
            return;
        }
        subtract(rect, inside, [&](const QRect &outside) { take(outside, QPoint()); });
        for (const int down : {m_start.y(), m_start.y() - m_area.height()}) {
            for (const int across : {m_start.x(), m_start.x() - m_area.width()}) {
                const QRect part = intersection(inside, m_area.translated(-across, -down));
                if (!part.isEmpty())
                    take(part, QPoint(across, down));
            }
        }
    }

private:
    QRect m_area;
    QPoint m_start; ///< This is where the top left pixel is stored, relative to the area's corner.
};

} // namespace tactus
