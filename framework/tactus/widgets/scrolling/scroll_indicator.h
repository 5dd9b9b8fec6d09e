#pragma once

#include <tactus/scene/node.h>

namespace tactus {

class Scroller;

/// The thumbs that lie over a scroller's content and show where it is. They take no input.
class ScrollIndicator : public Node {
public:
    explicit ScrollIndicator(const Scroller &scroller) : m_scroller(scroller) { }

    /// Shows until `fadeSoon()`.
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
