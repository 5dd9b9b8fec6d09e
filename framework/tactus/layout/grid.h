#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/container.h>

namespace tactus {

struct GridSpec {
    /// The minimum cell size. It grows with the text scale, so larger text gives fewer columns.
    QSizeF minCell{0, 0};
    /// The number of columns. With 0, the grid has as many as fit, taking the cell width from
    /// `minCell`, or else from the widest child.
    int columns = 0;
    Spacing gap = Space::Medium;
    /// Whether the rows stretch to share any spare height, as the keys of a keypad do.
    bool fillsHeight = false;
    /// Whether the rows grow to the preferred height of the tallest child. Turn this off for
    /// children that scale to any size, such as instruments, and `minCell` alone decides.
    bool fitsChildren = true;

    bool operator==(const GridSpec &) const = default;
};

/// Puts its children into cells of one size, row by row. The columns share the whole width.
class TACTUS_EXPORT Grid : public Container {
    Q_OBJECT

public:
    explicit Grid(const GridSpec &spec = {}) : m_spec(spec) { }

    const GridSpec &spec() const { return m_spec; }
    void setSpec(const GridSpec &spec);

protected:
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;

private:
    struct Cells {
        int columns = 1;
        int rows = 0;
        QSizeF size{0, 0};
        qreal gap = 0;
    };

    Cells cellsFor(qreal width) const;
    /// Returns the largest preferred size among the children, but no less than `minCell`.
    QSizeF largestChild(qreal maxWidth) const;

    GridSpec m_spec;
};

} // namespace tactus
