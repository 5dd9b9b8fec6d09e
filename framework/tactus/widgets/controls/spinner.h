#pragma once

#include <tactus/scene/node.h>

namespace tactus {

/// Shows that something is under way. It turns only while it is active, so hide it to stop it.
/// Under reduced motion it is an hourglass that stands still.
class Spinner : public Node {
    Q_OBJECT

public:
    Spinner();

protected:
    void paintWheel(Painter &painter, const QRectF &area, QRgb color) const;

    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override { return measure(kUnbounded); }
    Semantics describe() const override;
    void onActivated() override { followTheme(); }
    void onContextChanged() override { followTheme(); }

private:
    Duration turnTime() const { return style("spinner").transition; }
    void followTheme();

    Timer m_frames = makeTimer();
};

} // namespace tactus
