#pragma once

#include <QRect>

#include <span>
#include <vector>

namespace tactus {

class Node;

/// What turns the last frame into the next, in upright device pixels: first scroll, then repaint.
class Damage {
public:
    struct Scroll {
        const Node *owner; ///< Only ever compared.
        QRect viewport;
        QPoint by;
    };

    bool isEmpty() const { return m_rects.empty() && m_scrolls.empty(); }
    /// They never overlap, and there are a few hundred at most.
    std::span<const QRect> rects() const { return m_rects; }
    /// Their viewports never overlap.
    std::span<const Scroll> scrolls() const { return m_scrolls; }
    /// Around every pixel that changes.
    QRect bounds() const;

    /// Also covers where a scroll takes the stale pixels.
    void add(const QRect &rect);
    void addScroll(const Scroll &scroll);
    /// For when every scroll is accounted for: `rect` alone.
    void addAfterScrolls(const QRect &rect);
    /// Repaints the viewports instead.
    void dropScrolls();
    void clear();

private:
    std::vector<QRect> m_rects;
    std::vector<Scroll> m_scrolls;
};

} // namespace tactus
