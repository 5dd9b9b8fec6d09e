#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// How much of a task is done, from 0 to 1. Where that is not known, use a Spinner.
class TACTUS_EXPORT ProgressBar : public Node {
    Q_OBJECT

public:
    explicit ProgressBar(qreal value = 0);

    qreal value() const { return m_value; }
    /// Held to the range; NaN is ignored. The bar glides there.
    void setValue(qreal value);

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
