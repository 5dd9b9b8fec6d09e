#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// A turning wheel that shows that work is under way. It turns while it is active, so hide it to
/// stop it. With the reduced-motion setting, it shows a still hourglass instead.
class TACTUS_EXPORT Spinner : public Node {
    Q_OBJECT

public:
    Spinner();

    /// Any node can show the wheel, as a busy button does: call `animate` to start it, and
    /// `paintWheel` to paint it. Pass the same timer of that node to both as `frames`.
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
