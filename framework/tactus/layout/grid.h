#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/container.h>

namespace tactus {

struct GridSpec {
    /// Grows with the text scale, so that larger text means fewer columns.
    QSizeF minCell{0, 0};
    /// With 0, as many as fit: of `minCell`, or without one, of the widest child.
    int columns = 0;
    Spacing gap = Space::Medium;
    /// Whether the rows share any height that is left, as the keys of a pad do.
    bool fillsHeight = false;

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
    /// The largest preferred size among the children, and at least `minCell`.
    QSizeF largestChild(qreal maxWidth) const;

    GridSpec m_spec;
};

} // namespace tactus
