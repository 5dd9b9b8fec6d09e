// The nodes that a TableView is made of.
#pragma once

#include <tactus/widgets/scrolling/item_look.h>
#include <tactus/widgets/scrolling/table_view.h>

namespace tactus {

/// A column with no width of its own fits this many rows, half from each end of the model.
inline constexpr int kRowsThatSizeColumns = 16;

/// Returns the alignment that the model gives a value, or else the usual one for its type.
TextAlign alignmentOf(const QModelIndex &item, const QVariant &value);

/// Lays out one cell for each column. The first has a strip of its own, so that it can be frozen.
class CellLine : public Node {
public:
    CellLine();

    void setTable(TableView &table) { m_table = &table; }
    const std::vector<Node *> &cells() const { return m_cells; }
    void addCell(std::unique_ptr<Node> cell);
    void clear();
    /// Follows the table's sideways offset.
    void scroll();

private:
    class Strip;

    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    void paintOverlay(Painter &painter) const override;

    QPointer<TableView> m_table;
    Strip &m_first;
    Strip &m_strip;
    std::vector<Node *> m_cells;
};

class TableRow : public Button {
public:
    explicit TableRow(TableView &table);

    void bind(const QModelIndex &item);
    CellLine &line() const { return m_line; }

private:
    void activate() override;
    void paint(Painter &painter) const override;
    Semantics describe() const override;
    void onMove(MoveEvent &event) override;

    QPointer<TableView> m_table;
    CellLine &m_line = addPart<CellLine>();
    bool m_isChosen = false;
};

class TableHeader : public Node {
public:
    /// Makes the headings agree with the table's columns and its sorting.
    void update(TableView &table);
    CellLine &line() const { return m_line; }

private:
    void paint(Painter &painter) const override { painter.box(rect(), style("table/header")); }

    CellLine &m_line = addPart<CellLine>();
    std::vector<bool> m_sortable;
};

} // namespace tactus
