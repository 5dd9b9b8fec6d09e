#include <tactus/widgets/pictures/carousel.h>

#include <tactus/events/event_system.h>
#include <tactus/events/input_method.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/scrolling/swipe.h>

namespace tactus {

/// The parent of the slides. It moves them by scrolling, which reuses the pixels on the screen.
class Carousel::Track : public Node {
public:
    explicit Track(Carousel &carousel) : m_carousel(carousel) { setClips(true); }

    using Node::rearrange;

private:
    /// The hidden slides count too, so that the size stays the same from one slide to the next.
    QSizeF measure(qreal maxWidth) const override
    {
        QSizeF largest(0, 0);
        for (const Node *slide : childNodes())
            largest = largest.expandedTo(slide->preferredSize(maxWidth));
        return largest;
    }

    void arrange() override
    {
        const qreal shift = m_carousel.m_shift.value();
        const qreal aside = shift > 0 ? -rect().width() : rect().width();
        for (Node *slide : childNodes()) {
            if (slide->isInFlow())
                place(*slide, rect().translated(slide == m_carousel.m_current ? 0 : aside, 0));
        }
        setContentOffset({-shift * m_carousel.forward() * rect().width(), 0});
        // The application may have destroyed a slide, which shows only as a new layout.
        m_carousel.m_afterLayout.schedule([this] {
            m_carousel.onSlidesChanged();
            preload(m_carousel.neighbour(1));
            preload(m_carousel.neighbour(-1));
        });
    }

    void preload(Node *slide) const
    {
        if (!slide || slide->isVisible())
            return;
        if (auto *image = qobject_cast<Image *>(slide))
            image->preload(rect().size());
        for (Image *image : slide->findChildren<Image *>())
            image->preload(rect().size());
    }

    Carousel &m_carousel;
};

Carousel::Carousel(Duration interval)
    : Selectable("carousel"), m_track(addPart<Track>({}, *this)), m_swipe(Swipe::of(*this))
{
    for (const int step : {-1, 1}) {
        auto &arrow = addPart<Button>({.variant = "plain", .visible = false});
        arrow.setAccessibleName([step] { return step < 0 ? tr("Previous") : tr("Next"); });
        arrow.onClick(this, [this, step] { choose(step); });
        m_arrows[step > 0] = &arrow;
    }
    connect(&m_swipe, &Swipe::moved, this, [this](QPointF travel) { followFinger(travel.x()); });
    connect(&m_swipe, &Swipe::cancelled, this, &Carousel::settle);
    connect(&m_swipe, &Swipe::swiped, this, [this](Direction direction) {
        choose(direction == Direction::Left ? forward() : -forward());
    });
    setInterval(interval);
    Carousel::onContextChanged();
}

void Carousel::clear()
{
    const LimitChange change(*this);
    m_track.destroyChildren();
    onSlidesChanged();
}

Node *Carousel::slide(int index) const
{
    return index >= 0 && index < count() ? m_track.childNodes()[index] : nullptr;
}

int Carousel::currentIndex() const
{
    const std::span slides = m_track.childNodes();
    const auto found = std::ranges::find(slides, m_current.data());
    // If the current slide has just been removed, the one in its place is about to be shown.
    return found != slides.end() ? int(found - slides.begin())
                                 : std::min(std::max(0, m_reportedIndex), count() - 1);
}

Node *Carousel::neighbour(int step) const
{
    return count() < 2 ? nullptr : slide((currentIndex() + step + count()) % count());
}

void Carousel::setCurrentIndex(int index)
{
    if (checkThread() && slide(index) && index != currentIndex())
        turnTo(slide(index), index > currentIndex() ? 1 : -1);
}

void Carousel::bindCurrentIndex(Source<int> source)
{
    bindInput(&Carousel::setCurrentIndex, std::move(source), &Carousel::currentIndex,
              &Carousel::currentChanged);
}

void Carousel::setInterval(Duration interval)
{
    if (!assign(m_interval, std::max(Duration(), interval)))
        return;
    restartInterval();
    relayout();
    onSlidesChanged();
}

void Carousel::onSlidesChanged()
{
    const LimitChange change(*this);
    for (Button *arrow : m_arrows)
        arrow->setVisible(count() > 1 && m_interval == Duration());
    m_swipe.setEnabled(count() > 1);
    repaint();
    const int index = currentIndex();
    if (slide(index) != m_current || index != m_reportedIndex)
        turnTo(slide(index), 0);
}

void Carousel::turnBy(int step)
{
    if (checkThread() && count() > 1)
        turnTo(neighbour(step), step);
}

void Carousel::choose(int step)
{
    const CallScope scope;
    turnBy(step);
    if (count() > 1)
        TACTUS_EMIT(chosen(currentIndex()));
}

void Carousel::turnTo(Node *slide, int step)
{
    const CallScope scope;
    const QPointer<Node> leaving = std::exchange(m_current, slide);
    m_reportedIndex = currentIndex();
    const bool slides = step != 0 && isActive() && !isNewlyShown();
    const qreal start = m_shift.value() * step < 0 ? m_shift.value() + step : step;
    setBeside(leaving != slide ? leaving : nullptr);
    if (m_current)
        m_current->setVisible(true);
    m_shift.reset(slides ? start : 0);
    settle();
    repaint();
    TACTUS_EMIT(currentChanged(currentIndex()));
}

void Carousel::followFinger(qreal travel)
{
    if (!m_shiftAtGrab)
        m_shiftAtGrab = m_shift.value();
    const qreal width = std::max<qreal>(1, m_track.rect().width());
    const qreal shift = std::clamp<qreal>(*m_shiftAtGrab + forward() * travel / width, -1, 1);
    if (shift * m_shift.value() <= 0)
        setBeside(neighbour(shift > 0 ? -1 : 1));
    m_shift.reset(shift);
}

void Carousel::settle()
{
    m_shiftAtGrab.reset();
    restartInterval();
    const bool moves = isActive() && m_shift.value() != 0;
    m_shift.runTo(0, moves ? style("carousel/slide").transition : Duration(),
                  [this] { setBeside(nullptr); });
}

void Carousel::showShift()
{
    m_track.setContentOffset({-m_shift.value() * forward() * m_track.rect().width(), 0});
}

void Carousel::setBeside(Node *slide)
{
    static_cast<Track &>(m_track).rearrange();
    const QPointer<Node> old = std::exchange(m_beside, slide);
    if (old && old != slide && old != m_current && old->parentNode() == &m_track)
        old->setVisible(false);
    if (m_beside && m_beside->parentNode() == &m_track)
        m_beside->setVisible(true);
}

void Carousel::restartInterval()
{
    if (m_interval == Duration()) {
        m_turning.stop();
        return;
    }
    m_turning.startWhileActive(m_interval, [this] {
        if (!isInUse())
            next();
    });
}

bool Carousel::isInUse() const
{
    const EventSystem &events = *EventSystem::of(*this);
    const auto isPressing = [&](int id) {
        const PointerEvent *pointer = events.pointer(id);
        return pointer && (pointer->isFinger() || pointer->pressTarget);
    };
    return !isInteractable() || m_shiftAtGrab || std::ranges::any_of(m_pointersOver, isPressing)
        || (contains(events.selected())
            && (events.highlights().selection || InputMethod::of(*scene()).editor()));
}

qreal Carousel::footerHeight() const
{
    const qreal dots = style("carousel/dots").sizeFor(QStringLiteral("0")).height();
    return m_arrows[0]->isVisible() ? std::max(dots, m_arrows[0]->preferredSize().height()) : dots;
}

QRectF Carousel::footer() const
{
    const qreal height = std::min(rect().height(), footerHeight());
    return {0, rect().height() - height, rect().width(), height};
}

QSizeF Carousel::measure(qreal maxWidth) const
{
    return m_track.preferredSize(maxWidth) + QSizeF(0, footerHeight());
}

void Carousel::arrange()
{
    const QRectF below = footer();
    place(m_track, {0, 0, below.width(), below.top()});
    m_track.setClipRadius(style("carousel/slide").box.radius);
    const qreal side = m_arrows[0]->preferredSize().width();
    place(*m_arrows[0], {0, below.top(), side, below.height()});
    place(*m_arrows[1], {below.width() - side, below.top(), side, below.height()});
}

void Carousel::paint(Painter &painter) const
{
    Selectable::paint(painter);
    if (count() < 2)
        return;
    const Style &dots = style("carousel/dots");
    const qreal arrow = m_arrows[0]->isVisible() ? m_arrows[0]->preferredSize().width() : 0;
    const QRectF room = footer().adjusted(arrow, 0, -arrow, 0);
    // The current dot is longer than the others, so that it does not differ by colour alone.
    const qreal side = dots.iconSize;
    const qreal longer = 2.5 * side;
    const qreal length = (count() - 1) * (side + dots.gap) + longer;
    const int current = currentIndex();
    if (length > room.width()) {
        painter.text(room, tr("%L1 of %L2").arg(current + 1).arg(count()), dots);
        return;
    }
    QRectF dot = centeredIn(room, {length, side});
    for (int index = 0; index < count(); ++index) {
        dot.setWidth(index == current ? longer : side);
        painter.box(mirrored(dot), style("carousel/dot", {shownState(), index == current}));
        dot.moveLeft(dot.right() + dots.gap);
    }
}

Semantics Carousel::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::LayeredPane;
    meaning.name = tr("Slides");
    if (count() > 0) {
        meaning.value = tr("%L1 of %L2").arg(currentIndex() + 1).arg(count());
        meaning.range = {qreal(currentIndex() + 1), 1, qreal(count()), 1};
    }
    return meaning;
}

bool Carousel::perform(Semantics::Action action)
{
    if (action == Semantics::Action::Press || !canAct() || count() < 2)
        return false;
    choose(action == Semantics::Action::Increase ? 1 : -1);
    return true;
}

void Carousel::onDeactivated()
{
    Selectable::onDeactivated();
    m_pointersOver.clear();
    settle();
}

void Carousel::onContextChanged()
{
    Selectable::onContextChanged();
    m_arrows[forward() < 0]->setIcon("chevron_left");
    m_arrows[forward() > 0]->setIcon("chevron_right");
}

void Carousel::onEnter(PointerEvent &event)
{
    Selectable::onEnter(event);
    if (!m_pointersOver.contains(event.id))
        m_pointersOver.append(event.id);
}

void Carousel::onExit(PointerEvent &event)
{
    Selectable::onExit(event);
    if (event.fullyExited && m_pointersOver.removeOne(event.id) && event.isFinger())
        restartInterval();
}

void Carousel::onMove(MoveEvent &event)
{
    if (isTab(event.direction) || axisOf(event.direction) == Qt::Vertical || count() < 2)
        Selectable::onMove(event);
    else if (canAct())
        choose(event.direction == Direction::Right ? forward() : -forward());
}

} // namespace tactus
