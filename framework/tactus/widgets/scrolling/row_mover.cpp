#include <tactus/widgets/scrolling/row_mover.h>

#include <tactus/core/logging.h>
#include <tactus/events/event_system.h>

#include <QSortFilterProxyModel>
#include <QStandardItemModel>

namespace tactus {
namespace {

/// The speed at which a list scrolls for a finger on its very edge, in views a second.
constexpr qreal kFastestEdgeScroll = 2.5;

bool moveItem(QAbstractItemModel &model, int from, int to)
{
    if (model.moveRow({}, from, {}, to > from ? to + 1 : to))
        return true;
    // These two kinds of model do not implement moveRows. A proxy that sorts would undo the move.
    if (const auto *proxy = qobject_cast<QSortFilterProxyModel *>(&model)) {
        const auto inSource = [&](int row) {
            return proxy->mapToSource(proxy->index(row, 0)).row();
        };
        return proxy->sortColumn() < 0
            && moveItem(*proxy->sourceModel(), inSource(from), inSource(to));
    }
    auto *standard = qobject_cast<QStandardItemModel *>(&model);
    if (standard)
        standard->insertRow(to, standard->takeRow(from));
    return standard != nullptr;
}

} // namespace

bool RowMover::lift(RowFrame &frame, std::optional<QPointF> finger)
{
    const QModelIndex item = m_list.indexOf(frame);
    if (m_carried || !item.isValid())
        return false;
    m_carried = {&frame, item, item.row()};
    if (finger) {
        const qreal y = m_list.viewport().mapFromScene(*finger).y();
        m_carried->finger = m_carried->fingerAtLift = y;
        m_carried->grip = y + m_list.offset().y() - placeOf(item.row()).top();
    }
    m_list.setOpenRow(nullptr);
    m_list.keepRowFor(item);
    // The rows are not where they are drawn, so nothing in them may be tapped.
    m_list.viewport().setShieldsChildren(true);
    frame.setLifted(true);
    m_list.rearrange();
    return true;
}

void RowMover::follow(QPointF finger)
{
    m_carried->finger = m_list.viewport().mapFromScene(finger).y();
    m_list.rearrange();
}

void RowMover::step(int way)
{
    aimAt(std::clamp(m_carried->target + way, 0, std::max(0, m_list.itemCount() - 1)));
    m_list.rearrange();
    m_list.ensureVisible(m_carried->item.sibling(m_carried->target, 0));
}

bool RowMover::drop()
{
    const CallScope scope;
    const int from = m_carried->item.row();
    const int to = m_carried->target;
    if (from < 0 || from == to || m_carried->item.model() != m_list.model()) {
        cancel();
        return false;
    }
    const qreal landingInView = landing() - m_list.offset().y();
    const EventSystem *events = EventSystem::of(m_list);
    const bool usesKeys =
        !m_carried->finger && events && m_carried->frame->contains(events->selected());
    cancel();

    const QPointer list(&m_list);
    const bool hasMoved = moveItem(*m_list.model(), from, to);
    if (!list)
        return hasMoved;
    if (!hasMoved) {
        qCWarning(
            logGeneral,
            "The model of the list \"%s\" refused to move row %d. Does it implement moveRows?",
            qPrintable(m_list.objectName()), from);
        return false;
    }
    // The row stays where it was dropped, whatever the rows above it turn out to measure.
    m_list.scrollToGoal([=, this] { return QPointF(0, placeOf(to).top() - landingInView); },
                        Scroller::Motion::Instant);
    if (usesKeys)
        m_list.selectAfterLayout(to, &RowFrame::handle);
    emit m_list.rowMoved(from, to);
    return true;
}

void RowMover::cancel()
{
    if (!m_carried)
        return;
    if (RowFrame *frame = std::exchange(m_carried, std::nullopt)->frame)
        frame->setLifted(false);
    for (const RowPool::Row &row : m_list.pool().rows()) {
        if (auto *frame = dynamic_cast<RowFrame *>(row.node.data()))
            frame->displace(0, Scroller::Motion::Instant);
    }
    m_edgeScroll.stop();
    m_list.keepRowFor({});
    m_list.viewport().setShieldsChildren(false);
    m_list.rearrange();
}

void RowMover::forgetTarget()
{
    if (m_carried)
        m_carried->target = m_carried->item.row();
}

void RowMover::update()
{
    if (!m_carried)
        return;
    RowFrame *carried = m_carried->frame;
    if (!carried || !m_carried->item.isValid() || m_list.indexOf(*carried) != m_carried->item) {
        cancel();
        return;
    }
    const int from = m_carried->item.row();
    const QRectF home = placeOf(from);
    qreal top = landing();
    if (m_carried->finger) {
        const qreal room = m_list.viewport().rect().height();
        const qreal offset = m_list.offset().y();
        top = offset + std::clamp<qreal>(*m_carried->finger, 0, room) - m_carried->grip;
        aimAt(targetFor(top));
        if (!isInSection(m_carried->target + (top > landing() ? 1 : -1)))
            top = landing();
        top = std::max(std::min(top, offset + room - home.height()), offset);
    }

    const int to = m_carried->target;
    const qreal pitch = home.height() + m_list.cellLayout().gap;
    for (const RowPool::Row &row : m_list.pool().rows()) {
        if (!row.isLive() || row.node == carried)
            continue;
        const int item = row.position;
        const int way = int(item >= to && item < from) - int(item > from && item <= to);
        static_cast<RowFrame &>(*row.node).displace(way * pitch, Scroller::Motion::Animated);
    }
    carried->displace(top - home.top(), Scroller::Motion::Instant);
    if (m_list.viewport().childNodes().back() != carried)
        carried->moveTo(m_list.viewport());
    scrollAtEdge();
}

QRectF RowMover::placeOf(int item) const
{
    const CellLayout &layout = m_list.cellLayout();
    return layout.rectOf(item).adjusted(0, layout.leadOf(item), 0, 0);
}

qreal RowMover::landing() const
{
    const int from = m_carried->item.row();
    const QRectF place = placeOf(m_carried->target);
    return m_carried->target > from ? place.bottom() - placeOf(from).height() : place.top();
}

/// The carried row passes another once its leading edge has crossed that row's middle.
int RowMover::targetFor(qreal top) const
{
    const CellLayout &layout = m_list.cellLayout();
    const int from = m_carried->item.row();
    const QRectF home = placeOf(from);
    const bool goesDown = top > home.top();
    const qreal edge = goesDown ? top + home.height() : top;
    const int met = std::min(layout.itemAt(edge - layout.padding.top()), m_list.itemCount() - 1);
    const qreal middle = placeOf(met).center().y();
    return goesDown ? std::max(from, met - (edge < middle)) : std::min(from, met + (edge > middle));
}

bool RowMover::isInSection(int item) const
{
    const QModelIndex other = m_carried->item.sibling(item, 0);
    return other.isValid() && m_list.sectionOf(other) == m_list.sectionOf(m_carried->item);
}

void RowMover::aimAt(int wanted)
{
    int &target = m_carried->target;
    const int from = m_carried->item.row();
    const int way = wanted >= from ? 1 : -1;
    // The rows from the item to the target are known to lie in its section.
    if (m_list.sectionRole() < 0 || (wanted - target) * way < 0)
        target = wanted;
    else if ((target - from) * way < 0)
        target = from;
    while (target != wanted && isInSection(target + way))
        target += way;
}

qreal RowMover::edgeSpeed() const
{
    if (!m_carried || !m_carried->finger || !m_carried->item.isValid())
        return 0;
    const qreal room = m_list.viewport().rect().height();
    const qreal zone = std::min(1.5 * m_list.stepLength(), room / 4);
    const qreal finger = *m_carried->finger;
    const int way = finger < room / 2 ? -1 : 1;
    const qreal depth = zone - (way < 0 ? finger : room - finger);
    const qreal rest = way < 0 ? m_list.offset().y() : m_list.maxOffset().y() - m_list.offset().y();
    // A row that is picked up near an edge and moved away from it does not scroll the list.
    const bool isPushed = (finger - m_carried->fingerAtLift) * way > 0;
    const qreal top = landing() - m_list.offset().y();
    const bool isAtSectionEnd = !isInSection(m_carried->target + way)
        && (way < 0 ? top >= zone : top + placeOf(m_carried->item.row()).height() <= room);
    if (depth <= 0 || rest <= 0 || !isPushed || isAtSectionEnd)
        return 0;
    return way * kFastestEdgeScroll * room * std::pow(std::min<qreal>(depth / zone, 1), 2);
}

void RowMover::scrollAtEdge()
{
    if (edgeSpeed() == 0) {
        m_edgeScroll.stop();
    } else if (!m_edgeScroll.isRunning()) {
        m_edgeScroll.startFrames([this, last = Duration()]() mutable {
            const Duration now = m_edgeScroll.elapsed();
            const std::chrono::duration<qreal> time =
                std::min<Duration>(now - std::exchange(last, now), 100ms);
            const qreal distance = edgeSpeed() * time.count();
            m_list.forgetGoal();
            m_list.moveOffset(
                m_list.offset()
                    + QPointF(0, distance > 0 ? std::ceil(distance) : std::floor(distance)),
                Scroller::Motion::Instant);
        });
    }
    // Once the finger has been out of the zone, either edge scrolls.
    const qreal room = m_list.viewport().rect().height();
    if (m_carried->finger && std::abs(*m_carried->finger - room / 2) < room / 4)
        m_carried->fingerAtLift = room / 2;
}

RowHandle::RowHandle(RowMover &mover, RowFrame &frame)
    : Selectable("list/handle"),
      DragHandler(this),
      KeyHandler(this),
      m_list(&mover.list()),
      m_mover(mover),
      m_frame(frame)
{
}

void RowHandle::paint(Painter &painter) const
{
    const Style current = look(face());
    painter.box(rect(), current);
    painter.icon(centeredIn(rect(), {current.iconSize, current.iconSize}), "drag_handle",
                 current.text.color);
}

Semantics RowHandle::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::SpinBox;
    meaning.name = ListView::tr("Position");
    if (const QPersistentModelIndex &item = m_frame.item(); item.isValid()) {
        const int position = 1 + (isCarried() ? m_mover.target() : item.row());
        meaning.value = QString::number(position);
        meaning.range = {qreal(position), 1, qreal(item.model()->rowCount()), 1};
    }
    return meaning;
}

bool RowHandle::perform(Semantics::Action action)
{
    if (action == Semantics::Action::Press || !canAct() || !m_mover.lift(m_frame, std::nullopt))
        return false;
    const CallScope scope;
    m_mover.step(action == Semantics::Action::Increase ? 1 : -1);
    return isCarried() && m_mover.drop();
}

void RowHandle::putBack()
{
    m_finger.reset();
    if (isCarried())
        m_mover.cancel();
}

void RowHandle::onContextChanged()
{
    Selectable::onContextChanged();
    if (!isInteractable())
        putBack();
}

void RowHandle::onDeactivated()
{
    Selectable::onDeactivated();
    putBack();
}

bool RowHandle::acceptsDrag(const PointerEvent &event) const
{
    return isInteractable() && isOwner(event) && !event.isBounce && !m_mover.isCarrying();
}

void RowHandle::onBeginDrag(PointerEvent &event)
{
    if (!acceptsDrag(event) || !m_mover.lift(m_frame, event.pressPosition))
        return;
    m_finger = event.id;
    takePress(event.id);
}

void RowHandle::onDrag(PointerEvent &event)
{
    if (m_finger == event.id && isCarried())
        m_mover.follow(event.position);
}

void RowHandle::onEndDrag(PointerEvent &event)
{
    if (m_finger != event.id)
        return;
    if (!event.cancelled && isCarried())
        m_mover.drop();
    putBack();
}

void RowHandle::onKey(KeyEvent &event)
{
    if (isCarried() && isCancelKey(event.key)) {
        event.use();
        putBack();
        m_list->ensureVisible(m_frame.item());
    }
}

void RowHandle::onSubmit(Event &)
{
    if (m_finger || !canAct())
        return;
    if (isCarried())
        m_mover.drop();
    else
        m_mover.lift(m_frame, std::nullopt);
}

void RowHandle::onMove(MoveEvent &event)
{
    if (!isCarried() || isTab(event.direction))
        Selectable::onMove(event);
    else if (!m_finger && axisOf(event.direction) == Qt::Vertical)
        m_mover.step(event.direction == Direction::Down ? 1 : -1);
}

void RowHandle::onDeselect(Event &event)
{
    Selectable::onDeselect(event);
    if (!m_finger)
        putBack();
}

} // namespace tactus
