#include <tactus/widgets/scrolling/list_view.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/scrolling/item_look.h>
#include <tactus/widgets/scrolling/row_frame.h>
#include <tactus/widgets/scrolling/row_mover.h>

namespace tactus {

ListView::ListView(QAbstractItemModel *model, Qt::Orientation way)
    : ItemView(way, false, "list", "list/row"), m_mover(std::make_unique<RowMover>(*this))
{
    connect(this, &ItemView::activated, this, [this] { setOpenRow(nullptr); });
    setModel(model);
}

ListView::~ListView()
{
    // The rows of a list that is held by value are still active, and they use its members.
    viewport().setVisible(false);
}

void ListView::setSectionRole(int role)
{
    if (!assign(m_sectionRole, std::max(role, -1)))
        return;
    if (!m_stickyHeader) {
        m_stickyHeader =
            &keepAsPart(pinnedLayer().add<SectionHeader>({.geometry = QRectF()}, true));
    }
    remakeRows();
    TACTUS_EMIT(sectionRoleChanged());
}

void ListView::setRowActions(std::vector<RowAction> actions)
{
    if (!checkThread())
        return;
    m_actions = std::move(actions);
    remakeRows();
}

void ListView::setReorderable(bool reorderable)
{
    if (!assign(m_isReorderable, reorderable))
        return;
    remakeRows();
    TACTUS_EMIT(reorderableChanged());
}

bool ListView::hasFrames() const
{
    return orientations() == Qt::Vertical
        && (m_sectionRole >= 0 || m_isReorderable || !m_actions.empty());
}

std::unique_ptr<RowFrame> ListView::makeFrame()
{
    return hasFrames() ? std::make_unique<RowFrame>(*this) : nullptr;
}

void ListView::onRowsPlaced()
{
    placeStickyHeader();
    m_mover->update();
}

void ListView::onScrolled()
{
    ItemView::onScrolled();
    if (m_openRow && dragPosition())
        setOpenRow(nullptr);
    placeStickyHeader();
    if (m_mover->isCarrying())
        rearrange();
}

void ListView::onModelChanged(bool)
{
    m_mover->forgetTarget();
}

void ListView::setOpenRow(RowFrame *next)
{
    if (Node *open = std::exchange(m_openRow, next); open && open != next)
        static_cast<RowFrame *>(open)->setOpen(false);
}

void ListView::selectAfterLayout(int item, Node *(RowFrame::*control)() const)
{
    m_reselect.schedule([=, this] {
        for (const RowPool::Row &row : pool().rows()) {
            const auto *frame = dynamic_cast<const RowFrame *>(row.node.data());
            if (frame && row.isLive() && row.item.row() == std::min(item, itemCount() - 1)) {
                EventSystem::of(*this)->select((frame->*control)());
                return;
            }
        }
    });
}

QString ListView::sectionOf(const QModelIndex &item) const
{
    return m_sectionRole >= 0 && item.isValid() ? displayText(item.data(m_sectionRole)) : QString();
}

/// Shows the section of the first row in view, until the next section pushes it out.
void ListView::placeStickyHeader()
{
    if (!m_stickyHeader)
        return;
    const qreal top = offset().y();
    const RowFrame *first = nullptr;
    qreal nextSection = kUnbounded;
    for (const RowPool::Row &row : pool().rows()) {
        const auto *frame =
            row.isLive() ? dynamic_cast<const RowFrame *>(row.node.data()) : nullptr;
        if (!frame)
            continue;
        const QRectF area = frame->geometry();
        if (area.top() < top + (frame->beginsSection() ? 0 : 1)
            && (!first || area.top() > first->geometry().top()))
            first = frame;
        if (area.top() >= top && frame->beginsSection())
            nextSection = std::min(nextSection, area.top() - top);
    }
    const bool shows = first && !first->section().isEmpty() && nextSection > 0;
    m_stickyHeader->setVisible(shows);
    if (!shows)
        return;
    m_stickyHeader->setTitle(first->section());
    const qreal width = first->geometry().width();
    const qreal height = std::ceil(m_stickyHeader->preferredSize(width).height());
    m_stickyHeader->setGeometry(
        {first->geometry().x(), std::min(0.0, std::round(nextSection - height)), width, height});
}

QRectF ListView::uncovered(QRectF area) const
{
    if (m_sectionRole < 0 || !hasFrames() || !model())
        return area;
    const CellLayout &layout = cellLayout();
    const int item = layout.itemAt(area.top() - layout.padding.top() + 0.5);
    const bool holdsHeader = layout.leadOf(item) > 0 && area.top() < layout.rectOf(item).top() + 1;
    const QString title = model()->hasIndex(item, 0) ? sectionOf(model()->index(item, 0)) : "";
    if (!holdsHeader && !title.isEmpty())
        area.setTop(area.top() - m_stickyHeader->heightFor(title, layout.cell.width()));
    return area;
}

} // namespace tactus
