#include <tactus/widgets/scrolling/table_cells.h>

#include <tactus/events/focus_scope.h>
#include <tactus/events/navigation_search.h>

namespace tactus {
namespace {

constexpr Part kCellPart = "table/cell";
constexpr Part kHeadingPart = "table/heading";

/// Shows text after an optional decoration. It serves as a cell, and as a title that does not sort.
class TextCell : public Node {
public:
    struct Content {
        Text text;
        TextAlign align = TextAlign::Start;
        Decoration decoration{};
        bool isEnabled = true;

        bool operator==(const Content &) const = default;
    };

    explicit TextCell(Part part) : m_part(part) { }

    void setContent(const Content &content)
    {
        if (assign(m_content, content))
            relayout();
    }

private:
    QSizeF measure(qreal maxWidth) const override
    {
        const Style &look = style(m_part);
        const qreal lead = m_content.decoration.width(look);
        return look.sizeFor(m_content.text.toString(), maxWidth - lead)
            .expandedTo(look.sizeFor(QSizeF(0, lead > 0 ? look.iconSize : 0)));
    }

    void paint(Painter &painter) const override
    {
        const bool isEnabled = m_content.isEnabled && groupsAllow(&Group::interactable);
        const Style &look = style(m_part, {isEnabled ? State::Normal : State::Disabled});
        const QRectF area = rect().marginsRemoved(look.padding);
        const qreal lead = m_content.decoration.width(look);
        if (lead > 0)
            m_content.decoration.paint(painter, *this, area, look);
        TextStyle words = look.text;
        words.align = m_content.align;
        painter.text(mirrored(area.adjusted(lead, 0, 0, 0)), m_content.text.toString(), words);
    }

    Semantics describe() const override
    {
        return {QAccessible::StaticText, m_content.text.toString()};
    }
    void onContextChanged() override { repaint(); }

    Part m_part;
    Content m_content;
};

/// Holds a node of the application's, at its preferred height in the middle of the row.
class OwnCell : public Node {
public:
    OwnCell(TextAlign align, std::unique_ptr<Node> content)
        : m_align(align), m_content(&keepAsPart(adopt(std::move(content))))
    {
    }

    Node *content() const { return m_content; }

private:
    QMarginsF padding() const override { return style(kCellPart).padding; }

    void arrange() override
    {
        const QRectF area = rect().marginsRemoved(padding());
        for (Node *child : allChildNodes()) {
            const QSizeF wanted = child->preferredSize(area.width()).boundedTo(area.size());
            QRectF cell = centeredIn(
                area,
                {m_align == TextAlign::Start ? area.width() : wanted.width(), wanted.height()});
            if (m_align == TextAlign::End)
                cell.moveRight(area.right());
            cell.moveTop(std::round(cell.top()));
            if (child->isInFlow())
                placeIn(*child, cell, Qt::Horizontal);
        }
    }

    TextAlign m_align;
    QPointer<Node> m_content;
};

/// A column's title that sorts when it is pressed. An arrow beside the text shows the order.
class SortButton : public Button {
public:
    SortButton() : Button({}, kHeadingPart) { }

    void setState(TextAlign align, std::optional<Qt::SortOrder> order)
    {
        m_align = align;
        m_order = order;
        showChecked(order.has_value());
        repaint();
    }

private:
    QSizeF measure(qreal maxWidth) const override
    {
        return style(face()).sizeFor(text(), maxWidth);
    }

    void paint(Painter &painter) const override
    {
        Style current = look(face());
        current.text.align = m_align;
        painter.box(rect(), current);
        painter.text(rect(), text(), current);
        if (!m_order)
            return;
        // The arrow follows the text, and lies in the padding if the text leaves no room.
        const QRectF area = rect().marginsRemoved(current.padding);
        const qreal words = current.text.layOut(text(), area.width()).size().width();
        const qreal before = (area.width() - words) * int(m_align) / int(TextAlign::End);
        const qreal side = current.iconSize;
        const qreal x = m_align == TextAlign::End ? area.left() + before - current.gap - side
                                                  : area.left() + before + words + current.gap;
        painter.icon(mirrored({std::max(0.0, std::min(x, rect().width() - side)),
                               area.center().y() - side / 2, side, side}),
                     m_order == Qt::AscendingOrder ? "arrow_upward" : "arrow_downward",
                     current.text.color);
    }

    Semantics describe() const override
    {
        Semantics meaning = Button::describe();
        if (m_order) {
            meaning.value = m_order == Qt::AscendingOrder ? TableView::tr("Sorted ascending")
                                                          : TableView::tr("Sorted descending");
        }
        return meaning;
    }

    TextAlign m_align = TextAlign::Start;
    std::optional<Qt::SortOrder> m_order;
};

} // namespace

TextAlign alignmentOf(const QModelIndex &item, const QVariant &value)
{
    if (const QVariant given = item.data(Qt::TextAlignmentRole); given.isValid()) {
        const int flags = given.canConvert<Qt::Alignment>() && given.typeId() >= QMetaType::User
            ? int(given.value<Qt::Alignment>()) | given.toInt()
            : given.toInt();
        if (flags & Qt::AlignHCenter)
            return TextAlign::Center;
        return flags & Qt::AlignRight ? TextAlign::End : TextAlign::Start;
    }
    constexpr std::array kNumbers{QMetaType::Int,       QMetaType::UInt,   QMetaType::LongLong,
                                  QMetaType::ULongLong, QMetaType::Double, QMetaType::Float};
    return std::ranges::count(kNumbers, value.typeId()) > 0 ? TextAlign::End : TextAlign::Start;
}

/// The parent of cells that scroll sideways together. The line places them.
class CellLine::Strip : public Node, private FocusScope {
public:
    explicit Strip(CellLine &line) : FocusScope(this), m_line(line) { setHitTarget(false); }

    using Node::place;

private:
    void arrange() override { }
    Qt::Orientations scrollAxes() const override { return Qt::Horizontal; }

    void reveal(const Node &node) override
    {
        for (size_t i = 0; i < m_line.m_cells.size(); ++i) {
            if (m_line.m_table && m_line.m_cells[i]->contains(&node))
                m_line.m_table->revealColumn(i);
        }
    }

    CellLine &m_line;
};

CellLine::CellLine() : m_first(addPart<Strip>({}, *this)), m_strip(addPart<Strip>({}, *this)) { }

void CellLine::addCell(std::unique_ptr<Node> cell)
{
    m_cells.push_back(&keepAsPart((m_cells.empty() ? m_first : m_strip).adopt(std::move(cell))));
}

void CellLine::clear()
{
    for (Node *cell : std::exchange(m_cells, {}))
        destroyPart(*cell);
}

void CellLine::scroll()
{
    const QPointF shift(m_table ? m_table->m_sideShift : 0, 0);
    m_first.setContentOffset(m_table && m_table->m_edges.frozenWidth > 0 ? QPointF() : shift);
    m_strip.setContentOffset(shift);
    repaint();
}

QSizeF CellLine::measure(qreal) const
{
    qreal height = 0;
    for (size_t i = 0; m_table && i < std::min(m_cells.size(), m_table->m_edges.ends.size()); ++i) {
        const qreal width = m_table->m_edges.ends[i] - m_table->m_edges.startOf(i);
        height = std::max(height, m_cells[i]->preferredSize(width).height());
    }
    return {0, height};
}

void CellLine::arrange()
{
    if (!m_table)
        return;
    const TableView::ColumnEdges &edges = m_table->m_edges;
    const qreal frozen = edges.frozenWidth;
    const qreal height = rect().height();
    const bool overflows = !edges.ends.empty() && edges.ends.back() > rect().width();
    m_first.setClips(overflows && frozen == 0);
    m_strip.setClips(overflows);
    place(m_first, rect());
    place(m_strip, {frozen, 0, rect().width() - frozen, height});
    for (size_t i = 0; i < std::min(m_cells.size(), edges.ends.size()); ++i) {
        const QRectF cell(edges.startOf(i), 0, edges.ends[i] - edges.startOf(i), height);
        if (i == 0)
            m_first.place(*m_cells[i], cell);
        else
            m_strip.place(*m_cells[i], cell.translated(-frozen, 0));
    }
    scroll();
}

void CellLine::paintOverlay(Painter &painter) const
{
    const Style &rule = style("table/rule");
    const qreal thickness = rule.minSize.width();
    painter.fill({0, rect().height() - thickness, rect().width(), thickness}, rule.box.fill);
    if (m_table && m_table->m_sideShift != 0 && m_table->m_edges.frozenWidth > 0) {
        painter.fill(
            mirrored({m_table->m_edges.frozenWidth - thickness, 0, thickness, rect().height()}),
            rule.box.fill);
    }
}

TableRow::TableRow(TableView &table) : Button({}, "table/row"), m_table(&table)
{
    m_line.setTable(table);
    for (const TableView::ShownColumn &column : table.shownColumns()) {
        const auto own = table.m_ownCells.find(int(m_line.cells().size()));
        if (own == table.m_ownCells.end()) {
            m_line.addCell(std::make_unique<TextCell>(kCellPart));
            continue;
        }
        m_line.addCell(std::make_unique<OwnCell>(column.spec.align.value_or(TextAlign::Start),
                                                 own->second.make()));
    }
}

void TableRow::bind(const QModelIndex &item)
{
    const bool isEnabled = item.flags().testFlag(Qt::ItemIsEnabled);
    setInteractable(isEnabled);
    if (assign(m_isChosen, m_table->isSelected(item)))
        repaint();
    showChecked(m_isChosen);
    // The application's code may change the columns, so they are looked up again for each cell.
    const QPersistentModelIndex kept = m_table->m_ownCells.empty() ? QModelIndex() : item;
    for (size_t i = 0; i < std::min(m_line.cells().size(), m_table->shownColumns().size()); ++i) {
        const TableColumn &column = m_table->shownColumns()[i].spec;
        const QModelIndex field = (m_table->m_ownCells.empty() ? item : QModelIndex(kept))
                                      .siblingAtColumn(column.source.value_or(0));
        Node &cell = *m_line.cells()[i];
        if (auto *text = dynamic_cast<TextCell *>(&cell)) {
            const QVariant value = field.data();
            text->setContent({displayText(value),
                              column.align ? *column.align : alignmentOf(field, value),
                              Decoration::of(field, cell, style(kCellPart)), isEnabled});
        } else if (Node *content = static_cast<OwnCell &>(cell).content()) {
            cell.setGroupInteractable(isEnabled);
            const RowPool::Bind bindCell = m_table->m_ownCells.at(int(i)).bind;
            bindCell(*content, field);
        }
    }
}

void TableRow::activate()
{
    if (m_table)
        m_table->selectByTap(m_table->indexOf(*this));
    Button::activate();
}

void TableRow::paint(Painter &painter) const
{
    Button::paint(painter);
    if (const Style &mark = style("table/mark"); m_isChosen)
        painter.box(mirrored({0, 0, mark.minSize.width(), rect().height()}), mark);
}

Semantics TableRow::describe() const
{
    Semantics meaning = Button::describe();
    meaning.role = QAccessible::ListItem;
    meaning.state.selectable =
        m_table && m_table->selectionMode() != TableView::SelectionMode::None;
    meaning.state.selected = m_isChosen;
    return meaning;
}

/// Left and Right scroll sideways. At the far end they go to the controls in the row.
void TableRow::onMove(MoveEvent &event)
{
    if (m_table && !isTab(event.direction) && axisOf(event.direction) == Qt::Horizontal) {
        const bool goesOn =
            (event.direction == Direction::Right) != (layoutDirection() == Qt::RightToLeft);
        if (m_table->scrollBy(Qt::Horizontal, (goesOn ? 2 : -2) * m_table->stepLength(),
                              Scroller::Motion::Animated))
            return;
        if (const std::vector<Node *> controls = tabStopsIn(m_line); goesOn && !controls.empty()) {
            moveSelectionTo(controls.front());
            return;
        }
    }
    Button::onMove(event);
}

void TableHeader::update(TableView &table)
{
    const std::vector<TableView::ShownColumn> columns = table.shownColumns();
    std::vector<bool> sortable;
    sortable.reserve(columns.size());
    for (const TableView::ShownColumn &column : columns)
        sortable.push_back(column.spec.sortable && !(column.spec.title == Text()));
    m_line.setTable(table);
    if (std::exchange(m_sortable, sortable) != sortable)
        m_line.clear();

    for (int i = 0; i < std::ssize(columns); ++i) {
        if (i == std::ssize(m_line.cells()) && !sortable[i]) {
            m_line.addCell(std::make_unique<TextCell>(kHeadingPart));
        } else if (i == std::ssize(m_line.cells())) {
            auto button = std::make_unique<SortButton>();
            button->onClick(&table, [&table, i] {
                const bool turns =
                    table.sortColumn() == i && table.sortOrder() == Qt::AscendingOrder;
                table.sortBy(i, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
            });
            m_line.addCell(std::move(button));
        }
        const TableView::ShownColumn &column = columns[i];
        if (auto *button = dynamic_cast<SortButton *>(m_line.cells()[i])) {
            button->setText(column.spec.title);
            button->setState(column.titleAlign,
                             table.sortColumn() == i ? std::optional(table.sortOrder())
                                                     : std::nullopt);
        } else {
            static_cast<TextCell *>(m_line.cells()[i])
                ->setContent({column.spec.title, column.titleAlign});
        }
    }
}

} // namespace tactus
