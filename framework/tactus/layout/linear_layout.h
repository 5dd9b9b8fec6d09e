#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/container.h>

namespace tactus {

/// Puts its children one after another.
///
/// Each gets its preferred length, and those that grow share what is left. Where a row is too
/// narrow, its widest children give way first, down to their minimum.
class TACTUS_EXPORT LinearLayout : public Container {
    Q_OBJECT

public:
    LinearLayout(Qt::Orientation orientation, Spacing gap);

    Qt::Orientation orientation() const { return m_orientation; }
    /// Lets one screen serve landscape and portrait.
    void setOrientation(Qt::Orientation orientation);
    void setGap(Spacing gap);
    /// Where the children sit when they leave room. Stretch spreads it between them.
    void setJustify(Align justify);
    /// Whether a row goes on below when its children do not fit, rather than squeeze them.
    void setWraps(bool wraps);

protected:
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override;
    void arrange() override;

private:
    struct SizedChild {
        Node *node;
        qreal length; ///< Along the line.
    };
    using SizedChildren = QVarLengthArray<SizedChild, 16>;

    bool isRow() const { return m_orientation == Qt::Horizontal; }
    qreal along(QSizeF size) const { return isRow() ? size.width() : size.height(); }
    qreal gap() const { return styleSheet().pixels(m_gap); }

    /// The children in flow, at their preferred lengths. Those that grow are measured only if
    /// `measureAll`.
    SizedChildren items(qreal innerWidth, bool measureAll) const;
    /// Takes one line of a row from the front of `rest`.
    std::span<SizedChild> takeLine(std::span<SizedChild> &rest, qreal width) const;
    qreal naturalLength(std::span<const SizedChild> line) const;
    void fit(std::span<SizedChild> line, qreal length) const;
    static qreal rowHeight(std::span<const SizedChild> line);
    void placeLine(std::span<const SizedChild> line, const QRectF &area);

    Qt::Orientation m_orientation;
    Spacing m_gap;
    Align m_justify = Align::Start;
    bool m_wraps = false;
};

/// From left to right, or the reverse where the layout runs that way.
class TACTUS_EXPORT Row : public LinearLayout {
    Q_OBJECT

public:
    explicit Row(Spacing gap = Space::Medium) : LinearLayout(Qt::Horizontal, gap) { }
};

/// From top to bottom.
class TACTUS_EXPORT Column : public LinearLayout {
    Q_OBJECT

public:
    explicit Column(Spacing gap = Space::Medium) : LinearLayout(Qt::Vertical, gap) { }
};

} // namespace tactus
