#include <tactus/widgets/pages/modal.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/selectable.h>

#include <QLineF>

namespace tactus {
namespace {

/// A contact that stays longer is a hand at rest.
constexpr Duration kLongestBackdropTap = 1s;

/// Stands in, unseen, for a modal that had to go at once while a finger was on its way to it.
class TapCatcher : public Node {
public:
    TapCatcher()
    {
        setHitTarget(true);
        m_guard.raise({}, [this] { destroy(); });
    }

private:
    void onDeactivated() override { destroy(); }

    TapGuard m_guard{*this};
};

} // namespace

Modal::Modal(Part backdrop)
    : Overlay(kCanvasOrder),
      PressHandler(this),
      ClickHandler(this),
      KeyHandler(this),
      m_backdrop(backdrop),
      m_openness(makeTween(
          [this] {
              repaint();
              showOpenness();
          },
          Easing::Out))
{
    setGroup({.containsNavigation = true});
}

void Modal::setDismissible(bool dismissible)
{
    if (std::exchange(m_isDismissible, dismissible) != dismissible)
        onDismissibleChanged();
}

void Modal::onPresented()
{
    showOpenness();
    openFully();
    m_guard.raise({}, [this] { offerSelection(); });

    EventSystem *events = EventSystem::of(*this);
    if (!events)
        return;
    connect(events, &EventSystem::selectionChanged, this, &Modal::keepSelection);
    const QPointer<Modal> alive(this);
    events->cancelPointers(scene()->root());
    if (alive)
        keepSelection();
}

void Modal::openFully()
{
    m_openness.runTo(1, style(m_backdrop).transition);
}

void Modal::closeThen(const std::function<void()> &report)
{
    if (!std::exchange(m_isOpen, false))
        return;
    const QPointer<Modal> alive(this);
    if (isActive()) {
        const Duration time = style(m_backdrop).transition;
        m_openness.runTo(0, time);
        m_guard.raise(time, [this] { destroy(); });
    } else {
        setVisible(false);
        destroy();
    }
    if (EventSystem *events = EventSystem::of(*this)) {
        events->cancelPointers(*this);
        if (alive && contains(events->selected()))
            events->select(nullptr);
    }
    if (alive && report)
        report();
    if (alive)
        emit closed();
}

void Modal::dismiss()
{
    if (m_isDismissible)
        closeThen([this] { emit dismissed(); });
}

void Modal::onAbandoned()
{
    if (isActive())
        parentNode()->add<TapCatcher>();
    else
        close();
}

void Modal::onDeactivated()
{
    const QPointer<Modal> alive(this);
    close();
    if (!alive)
        return;
    destroy();
    EventSystem *events = EventSystem::of(*this);
    if (events && m_selectionBeneath && m_selectionBeneath->isActive())
        events->select(m_selectionBeneath);
}

/// Whatever is selected beneath meanwhile, by a change of page for one, gets its turn afterwards.
void Modal::keepSelection()
{
    if (!isActive())
        return;
    EventSystem &events = *EventSystem::of(*this);
    Node *selected = events.selected();
    if (!selected || contains(selected)) {
        m_selectionWithin = selected;
    } else if (liesOver(*selected)) {
        m_selectionBeneath = selected;
        events.select(m_selectionWithin);
    }
}

/// For someone who uses keys. The choice is one that a hasty Enter does no harm with.
void Modal::offerSelection()
{
    EventSystem *events = EventSystem::of(*this);
    if (!events || !events->cues().selection || contains(events->selected()))
        return;
    const std::vector<Selectable *> widgets = navigableWidgets(*this);
    const auto safest = std::ranges::min_element(widgets, {}, [](const Selectable *widget) {
        return std::pair(widget->variant() == u"danger", widget->variant() == u"primary");
    });
    if (safest != widgets.end())
        (*safest)->select();
}

void Modal::paint(Painter &painter) const
{
    const QRgb shade = style(m_backdrop).box.fill;
    if (const int alpha = qRound(qAlpha(shade) * openness()); alpha > 0)
        painter.fill(rect(), qRgba(qRed(shade), qGreen(shade), qBlue(shade), alpha));
}

void Modal::onDown(PointerEvent &event)
{
    if (m_guard.isUp())
        event.canClick = false;
}

void Modal::onClick(PointerEvent &event)
{
    const bool isBeside = event.pressHit.node == this && event.hit.node == this;
    const bool isTap = event.time - event.clickTime < kLongestBackdropTap
        && QLineF(event.pressPosition, event.position).length()
            < 2 * EventSystem::of(*this)->dragThresholdInPixels();
    if (isBeside && isTap && event.button == PointerButton::Left)
        dismiss();
}

void Modal::onKey(KeyEvent &event)
{
    event.used = !m_isOpen || isCancelKey(event.key) || (m_guard.isUp() && isSubmitKey(event.key));
    if (isCancelKey(event.key) && !event.isRepeat)
        dismiss();
}

} // namespace tactus
