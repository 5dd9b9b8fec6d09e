#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Shows that something is under way. It turns only while it is active, so hide it to stop it.
/// Under reduced motion it is an hourglass that stands still.
class TACTUS_EXPORT Spinner : public Node {
    Q_OBJECT

public:
    Spinner();

    /// These two let any node show the wheel, as a busy button does. `frames` is one of its timers.
    static void animate(Node &node, Timer &frames);
    static void paintWheel(const Node &node, Painter &painter, const QRectF &area, QRgb color,
                           const Timer &frames);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override { return measure(kUnbounded); }
    Semantics describe() const override;
    void onActivated() override { animate(*this, m_frames); }
    void onContextChanged() override { animate(*this, m_frames); }

private:
    Timer m_frames = makeTimer();
};

} // namespace tactus
