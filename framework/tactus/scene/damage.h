#pragma once

#include <tactus/core/export.h>

#include <QRect>

#include <vector>

namespace tactus {

class Node;

/// Describes how to turn the last frame into the next: first move the scrolled pixels, and then
/// repaint the rectangles. Coordinates are device pixels before rotation.
class TACTUS_EXPORT Damage {
public:
    struct Scroll {
        const Node *owner; ///< This identifies the scroll, and is never dereferenced.
        QRect viewport;
        QPoint by;
    };

    bool isEmpty() const { return m_rects.empty() && m_scrolls.empty(); }
    /// The rectangles to repaint. They never overlap, and there are a few hundred at most.
    const std::vector<QRect> &rects() const { return m_rects; }
    /// The areas whose pixels move. Their viewports never overlap.
    const std::vector<Scroll> &scrolls() const { return m_scrolls; }
    /// The smallest rectangle that holds every pixel that changes.
    QRect bounds() const;

    /// Damages `rect`, and also the place to which a scroll moves its stale pixels.
    void add(const QRect &rect);
    void addScroll(const Scroll &scroll);
    /// Damages `rect` alone. Use it for a rectangle that already allows for the scrolls.
    void addAfterScrolls(const QRect &rect);
    /// Replaces each scroll by a repaint of its viewport.
    void dropScrolls();
    void clear();

private:
    std::vector<QRect> m_rects;
    std::vector<Scroll> m_scrolls;
};

} // namespace tactus
