#pragma once

#include <tactus/paint/surface.h>

#include <vector>

namespace tactus {

/// Divides `whole` into tiles of `size` from its top left corner, and calls `take` for each tile
/// that meets `wanted`, row by row. The last tiles of a row or column may be smaller.
template <typename Take>
void forEachTile(const QRect &whole, QSize size, QRect wanted, Take take)
{
    wanted = intersection(wanted, whole);
    if (wanted.isEmpty())
        return;
    const int left = wanted.left() - (wanted.left() - whole.left()) % size.width();
    const int top = wanted.top() - (wanted.top() - whole.top()) % size.height();
    for (int y = top; y <= wanted.bottom(); y += size.height()) {
        for (int x = left; x <= wanted.right(); x += size.width())
            take(intersection({QPoint(x, y), size}, whole));
    }
}

/// Returns the size of the tiles in which an image of `size` is rendered and cached. One that could
/// fit on a screen is a single tile. Of a larger one, only the tiles in view take up memory.
inline QSize cacheTileSize(QSize size, const Placement &placement)
{
    // A zoomed image is rendered again whenever the zoom changes, so less of it is worth keeping.
    const qint64 limit = placement.isZoomed ? 1920 * 1200 : 3840 * 2160;
    constexpr int kLongestSide = 8192;
    const bool isOneTile =
        area({QPoint(), size}) <= limit && std::max(size.width(), size.height()) <= kLongestSide;
    return isOneTile ? size : QSize(1024, 1024);
}

/// Returns a number that no other owner of cached tiles has had.
inline qint64 newTileOwnerId()
{
    static qint64 count = 0;
    return ++count;
}

/// Calls `draw` for each part of `area` that is inside one of the surface's clips. During the call,
/// the surface is clipped to that part alone.
template <typename Draw>
void forEachClip(Surface &surface, const QRect &area, Draw draw)
{
    const std::span<const QRect> clips = surface.clips();
    const QRect onSurface = intersection(area, {QPoint(), surface.size()});
    for (const QRect &clip : clips) {
        if (const QRect part = intersection(clip, onSurface); !part.isEmpty()) {
            surface.setClips({&part, 1});
            draw(part);
        }
    }
    surface.setClips(clips);
}

/// Collects the small blocks in which two images differ into a few rectangles.
class ChangedBlocks {
public:
    static constexpr int kSide = 32;

    /// Blocks must come row by row, from left to right.
    void add(const QRect &block)
    {
        if (!m_run.isEmpty() && !isWorthJoining(m_run, block))
            endRun();
        m_run |= block;
    }

    std::vector<QRect> take()
    {
        endRun();
        return std::move(m_rects);
    }

private:
    static bool isWorthJoining(const QRect &one, const QRect &other)
    {
        return area(one | other) - area(one) - area(other) <= qint64(2) * kSide * kSide;
    }

    void endRun()
    {
        constexpr size_t kRecent = 8;
        const std::span recent = std::span(m_rects).last(std::min(kRecent, m_rects.size()));
        const auto near = std::ranges::find_if(
            recent, [this](const QRect &rect) { return isWorthJoining(rect, m_run); });
        if (near != recent.end())
            *near |= m_run;
        else if (!m_run.isEmpty())
            m_rects.push_back(m_run);
        m_run = {};
    }

    std::vector<QRect> m_rects;
    QRect m_run;
};

} // namespace tactus
