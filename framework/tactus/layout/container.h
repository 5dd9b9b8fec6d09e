#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// The base class of Row, Column, Grid and Stack. A container is invisible by default. If you give
/// it a variant, it takes the background and padding of that variant of the theme's "panel", and
/// pointers no longer pass through it.
class TACTUS_EXPORT Container : public Node {
    Q_OBJECT

public:
    /// Overrides the theme's padding.
    void setPadding(Spacing all) { setPadding(all, all); }
    void setPadding(Spacing vertical, Spacing horizontal);

protected:
    Container() = default;

    void paint(Painter &painter) const override;
    bool isSolid() const override { return !variant().isEmpty(); }
    QMarginsF padding() const override;
    QSizeF minimumSize() const override;

private:
    std::optional<std::pair<Spacing, Spacing>> m_padding;
};

/// Lays its children on top of one another, and is as large as the largest of them.
class TACTUS_EXPORT Stack : public Container {
    Q_OBJECT

protected:
    qreal measureSlack(qreal maxWidth) const override;
};

} // namespace tactus
