#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/container.h>

namespace tactus {

/// The base class of Row and Column, which place their children one after another.
///
/// Each child gets its preferred length, and children with a `grow` factor share the remaining
/// space. If a row is too narrow, its widest children shrink first, down to their minimum width.
/// If a column is too short, its children give up their slack.
class TACTUS_EXPORT LinearLayout : public Container {
    Q_OBJECT

public:
    LinearLayout(Qt::Orientation orientation, Spacing gap);

    Qt::Orientation orientation() const { return m_orientation; }
    /// Switches between a row and a column, so that one screen can suit landscape and portrait.
    void setOrientation(Qt::Orientation orientation);
    void setGap(Spacing gap);
    /// Sets where the children go if there is spare room. `Stretch` spreads the room between them.
    void setJustify(Align justify);
    /// Sets whether a row wraps onto more lines when its children do not fit, instead of shrinking
    /// them.
    void setWraps(bool wraps);

protected:
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override;
    QSizeF minimumSize() const override;
    void arrange() override;

private:
    struct SizedChild {
        Node *node;
        qreal length; ///< The child's width in a row, or its height in a column.
    };
    using SizedChildren = QVarLengthArray<SizedChild, 16>;

    bool isRow() const { return m_orientation == Qt::Horizontal; }
    qreal along(QSizeF size) const { return isRow() ? size.width() : size.height(); }
    qreal gap() const { return styleSheet().pixels(m_gap); }

    /// Returns the children that are in flow, with their preferred lengths. Children that grow get
    /// a length of 0 unless `measureAll` is set.
    SizedChildren items(qreal innerWidth, bool measureAll) const;
    /// Removes the children that fit on one line from the front of `rest`, and returns them.
    std::span<SizedChild> takeLine(std::span<SizedChild> &rest, qreal width) const;
    qreal naturalLength(std::span<const SizedChild> line) const;
    /// Sets the lengths of the children so that they fill an area of `size`.
    void fit(std::span<SizedChild> line, QSizeF size) const;
    /// Shortens the children of a column that do not grow, by `missing` at most. Returns how much
    /// they gave up.
    static qreal takeSlack(std::span<SizedChild> line, qreal width, qreal missing);
    static qreal rowHeight(std::span<const SizedChild> line);
    void placeLine(std::span<const SizedChild> line, const QRectF &area);

    Qt::Orientation m_orientation;
    Spacing m_gap;
    Align m_justify = Align::Start;
    bool m_wraps = false;
};

/// Places its children from left to right, or from right to left in a right-to-left layout.
class TACTUS_EXPORT Row : public LinearLayout {
    Q_OBJECT

public:
    explicit Row(Spacing gap = Space::Medium) : LinearLayout(Qt::Horizontal, gap) { }
};

/// Places its children from top to bottom.
class TACTUS_EXPORT Column : public LinearLayout {
    Q_OBJECT

public:
    explicit Column(Spacing gap = Space::Medium) : LinearLayout(Qt::Vertical, gap) { }
};

} // namespace tactus
