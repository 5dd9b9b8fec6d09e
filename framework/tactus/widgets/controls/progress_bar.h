#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Shows how much of a task is done, from 0 to 1. If the progress is unknown, use a Spinner.
class TACTUS_EXPORT ProgressBar : public Node {
    Q_OBJECT
    Q_PROPERTY(qreal value READ value WRITE setValue NOTIFY valueChanged)

public:
    explicit ProgressBar(qreal value = 0);

    qreal value() const { return m_value; }
    /// Animates the bar to `value`, which is clamped to between 0 and 1. NaN is ignored.
    void setValue(qreal value);
    void bindValue(Source<qreal> source);

signals:
    void valueChanged(qreal value);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;
    void onDeactivated() override { m_shown.reset(m_value); }

private:
    qreal m_value = 0;
    Tween m_shown = makeTween(Easing::OutCubic);
};

} // namespace tactus
