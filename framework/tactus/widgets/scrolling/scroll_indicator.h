#pragma once

#include <tactus/scene/node.h>

namespace tactus {

class Scroller;

/// Paints the scroll bar thumbs over a scroller's content, or shades the edges beyond which there
/// is more. It takes no input.
class ScrollIndicator : public Node {
public:
    explicit ScrollIndicator(const Scroller &scroller) : m_scroller(scroller) { }

    /// Shows the thumbs until `fadeSoon()` is called.
    void light();
    void fadeSoon();

private:
    void paint(Painter &painter) const override;
    void paintThumbs(Painter &painter, qreal strength) const;
    void paintEdges(Painter &painter, qreal strength) const;
    void onDeactivated() override { m_strength.reset(); }

    const Scroller &m_scroller;
    Tween m_strength = makeTween();
    Timer m_delay = makeTimer();
};

} // namespace tactus
