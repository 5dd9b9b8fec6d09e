#pragma once

#include <tactus/scene/node.h>

namespace tactus {

class Scroller;

/// Paints the scroll bar thumbs over a scroller's content. They show the position and take no
/// input.
class ScrollIndicator : public Node {
public:
    explicit ScrollIndicator(const Scroller &scroller) : m_scroller(scroller) { }

    /// Shows the thumbs until `fadeSoon()` is called.
    void light();
    void fadeSoon();

private:
    void paint(Painter &painter) const override;
    void onDeactivated() override { m_strength.reset(); }

    const Scroller &m_scroller;
    Tween m_strength = makeTween();
    Timer m_delay = makeTimer();
};

} // namespace tactus
