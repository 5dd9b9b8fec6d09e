#include <tactus/widgets/scrolling/item_map.h>

#include <tactus/events/event_system.h>
#include <tactus/events/item_raycaster.h>
#include <tactus/widgets/clickable.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/scrolling/zoom_view.h>

namespace tactus {

/// The control that keys and assistive technology see. It paints only the focus ring.
class ItemMap::Cursor : public Clickable {
public:
    explicit Cursor(ItemMap &map) : Clickable("map/item", {}), m_map(map) { setHitTarget(false); }

    void standOnCurrent()
    {
        const int index = m_map.currentItem();
        setGeometry(index < 0 ? QRectF() : m_map.item(index).rect);
        setNavigation({.mode = index < 0 ? Navigation::Mode::None : Navigation::Mode::Automatic});
        repaint();
    }

    void reveal() const
    {
        if (ZoomView *view = ZoomView::around(*this))
            view->ensureVisible(*this);
        if (Scroller *scroller = Scroller::around(*this))
            scroller->ensureVisible(*this, Scroller::Motion::Animated);
    }

private:
    void paint(Painter &) const override { }

    void activate() override { m_map.activate(m_map.currentItem()); }

    Semantics describe() const override
    {
        const int index = m_map.currentItem();
        if (index < 0)
            return {};
        Semantics meaning = Clickable::describe();
        meaning.role = QAccessible::Cell;
        meaning.name = m_map.itemName(index);
        meaning.state.checkable = true;
        meaning.state.checked = m_map.item(index).isChecked;
        meaning.state.disabled = !m_map.canActivate(index);
        return meaning;
    }

    void onMove(MoveEvent &event) override
    {
        const int next = isTab(event.direction) ? -1 : neighbour(stepOf(event.direction));
        if (next < 0) {
            Clickable::onMove(event);
            return;
        }
        m_map.setCurrentItem(next);
        reveal();
    }

    /// Returns the nearest item within 45 degrees of the direction `way`, or -1. Sideways distance
    /// counts double, which favours items that are straight ahead.
    int neighbour(QPointF way) const
    {
        int nearest = -1;
        qreal least = kUnbounded;
        for (int index = 0; index < m_map.itemCount(); ++index) {
            const QPointF offset = m_map.item(index).rect.center() - geometry().center();
            const qreal ahead = QPointF::dotProduct(offset, way);
            const qreal aside = std::abs(QPointF::dotProduct(offset, way.transposed()));
            if (index != m_map.currentItem() && ahead > 0 && aside <= ahead
                && ahead + 2 * aside < least) {
                least = ahead + 2 * aside;
                nearest = index;
            }
        }
        return nearest;
    }

    ItemMap &m_map;
};

ItemMap::ItemMap()
    : HoverHandler(this),
      PressHandler(this),
      ClickHandler(this),
      m_cursor(&addPart<Cursor>({.geometry = QRectF()}, *this))
{
}

int ItemMap::itemAt(QPointF local) const
{
    int index = itemCount() - 1;
    while (index >= 0 && !item(index).rect.contains(local))
        --index;
    return index;
}

void ItemMap::setCurrentItem(int index)
{
    if (!checkThread() || index < 0 || index >= itemCount()
        || std::exchange(m_current, index) == index)
        return;
    m_cursor->standOnCurrent();
    repaint();
}

bool ItemMap::canActivate(int index) const
{
    return index >= 0 && index < itemCount() && groupsAllow(&Group::interactable)
        && item(index).isEnabled;
}

void ItemMap::activate(int index)
{
    if (!canActivate(index))
        return;
    repaint(); // An item that is activated usually changes its look.
    m_cursor->repaint(); // This also tells assistive technology about the item's new state.
    TACTUS_EMIT(activated(index));
}

const Style &ItemMap::itemStyle(int index) const
{
    const auto isHeld = [index](const Press &press) {
        return press.item == index && press.isInside;
    };
    const Item shown = item(index);
    State state = State::Normal;
    if (!shown.isEnabled || !groupsAllow(&Group::interactable))
        state = State::Disabled;
    else if (std::ranges::any_of(m_presses, isHeld))
        state = State::Pressed;
    else if (index == m_hovered && EventSystem::of(*this)->highlights().hover)
        state = State::Highlighted;
    return style("map/item", {state, shown.isChecked});
}

void ItemMap::paint(Painter &painter) const
{
    for (int index = 0; index < itemCount(); ++index) {
        const Item shown = item(index);
        const Style &look = itemStyle(index);
        painter.box(shown.rect, look);
        TextStyle text = look.text;
        FontSpec font = text.font.spec();
        font.size /= styleSheet().environment().textScale;
        text.font = Font(font);
        painter.text(shown.rect, shown.caption, text);
    }
}

QSizeF ItemMap::measure(qreal) const
{
    QRectF all;
    for (int index = 0; index < itemCount(); ++index)
        all |= item(index).rect;
    return {all.right() + std::max(0.0, all.left()), all.bottom() + std::max(0.0, all.top())};
}

void ItemMap::arrange()
{
    Node::arrange();
    m_cursor->standOnCurrent();
}

Semantics ItemMap::describe() const
{
    Semantics meaning{QAccessible::Grouping};
    if (const int index = currentItem(); index >= 0) {
        meaning.value = itemName(index);
        meaning.range = {qreal(index), 0, qreal(itemCount() - 1), 1};
    }
    meaning.state.disabled = !groupsAllow(&Group::interactable);
    return meaning;
}

bool ItemMap::perform(Semantics::Action action)
{
    if (action == Semantics::Action::Press)
        return canActivate(currentItem()) && m_cursor->perform(action);
    const int next = currentItem() + (action == Semantics::Action::Increase ? 1 : -1);
    if (next < 0 || next >= itemCount() || !isActive() || !groupsAllow(&Group::interactable))
        return false;
    setCurrentItem(next);
    m_cursor->reveal();
    return true;
}

void ItemMap::onActivated()
{
    if (EventSystem *events = EventSystem::of(*this)) {
        m_raycaster = new ItemRaycaster(*this, [this](QPointF local) { return itemAt(local); });
        events->addRaycaster(*m_raycaster);
    }
}

void ItemMap::onDeactivated()
{
    delete m_raycaster;
    m_presses.clear();
    m_hovered = -1;
    repaint();
}

void ItemMap::follow(const PointerEvent &event, int item)
{
    bool hasChanged = !event.isFinger() && std::exchange(m_hovered, item) != item;
    for (Press &press : m_presses) {
        if (const bool isInside = press.item == item; press.pointer == event.id)
            hasChanged |= std::exchange(press.isInside, isInside) != isInside;
    }
    if (hasChanged)
        repaint();
}

void ItemMap::onDown(PointerEvent &event)
{
    const int index = itemOf(event.hit);
    if (event.button != PointerButton::Left || !canActivate(index)
        || std::ranges::count(m_presses, index, &Press::item) > 0) {
        event.preventClick();
        return;
    }
    m_presses.push_back({event.id, index, sceneTransform()});
    setCurrentItem(index);
    repaint();
    if (!nearestGroupWith(&Group::keepsSelection))
        m_cursor->select();
}

void ItemMap::onUp(PointerEvent &event)
{
    const auto press = std::ranges::find(m_presses, event.id, &Press::pointer);
    if (press == m_presses.end())
        return;
    if (itemOf(event.hit) != press->item || sceneTransform() != press->toScene)
        event.preventClick();
    m_presses.erase(press);
    repaint();
}

void ItemMap::onClick(PointerEvent &event)
{
    activate(itemOf(event.hit));
}

} // namespace tactus
