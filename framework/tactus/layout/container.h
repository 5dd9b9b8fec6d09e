#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// What rows, columns, grids and stacks share. With a variant, a container takes its background
/// and padding from the theme's "panel" of that variant, and stops pointers.
class TACTUS_EXPORT Container : public Node {
    Q_OBJECT

public:
    /// Replaces the theme's padding.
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

/// Lays its children over one another, and is as large as the largest.
class TACTUS_EXPORT Stack : public Container {
    Q_OBJECT
};

} // namespace tactus
