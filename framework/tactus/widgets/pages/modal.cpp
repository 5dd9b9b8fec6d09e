#include <tactus/widgets/pages/modal.h>

#include <tactus/events/event_system.h>

#include <QLineF>

namespace tactus {
namespace {

/// A longer touch on the backdrop is probably a resting hand, so it does not dismiss the modal.
constexpr Duration kLongestBackdropTap = 1s;

} // namespace

Modal::Modal(Part backdrop)
    : Overlay(kCanvasOrder),
      ClickHandler(this),
      KeyHandler(this),
      FocusScope(this),
      m_backdrop(backdrop),
      m_openness(makeTween(
          [this] {
              repaint();
              showOpenness();
          },
          Easing::OutCubic))
{
    setContainsNavigation(true);
}

void Modal::setDismissible(bool dismissible)
{
    if (assign(m_isDismissible, dismissible))
        onDismissibleChanged();
}

void Modal::onPresented()
{
    showOpenness();
    openFully();
    EventSystem *events = EventSystem::of(*this);
    if (!events)
        return;
    events->guardTaps(*this);
    events->cancelOrdinaryPointers(scene()->root());
    if (!isActive())
        return;
    trapSelection();
    // The caller adds the content after opening the modal, so the first selection waits for layout.
    m_firstSelection.schedule([this, events] {
        if (m_isOpen && events->highlights().selection)
            enterScope();
    });
}

void Modal::guardTapsBehind(Duration atLeast)
{
    if (EventSystem *events = EventSystem::of(*this))
        events->guardTaps(scene()->root(), atLeast);
}

void Modal::openFully()
{
    m_openness.runTo(1, style(m_backdrop).transition);
}

void Modal::closeThen(const std::function<void()> &report)
{
    if (!checkThread() || !std::exchange(m_isOpen, false))
        return;
    const bool wasSilenced = signalsBlocked();
    if (isActive()) {
        const Duration time = style(m_backdrop).transition;
        m_openness.runTo(0, time);
        m_departure.start(std::max(time, EventSystem::kTapGuardTime), [this] { destroy(); });
        guardTapsBehind(time);
    } else {
        setVisible(false);
        destroy();
    }
    if (EventSystem *events = EventSystem::of(*this)) {
        events->cancelPointers(*this);
        if (contains(events->selected()))
            events->select(nullptr);
    }
    if (report)
        callGuarded("A dialog's answer", report);
    // Someone may be waiting for this signal, so it comes even if a receiver has deleted the modal.
    const QSignalBlocker restoresBlocking(this);
    blockSignals(wasSilenced);
    TACTUS_EMIT(closed());
}

void Modal::dismiss()
{
    if (m_isDismissible)
        closeThen([this] { emit dismissed(); });
}

void Modal::onAbandoned()
{
    if (isActive())
        guardTapsBehind({});
    else
        close();
}

void Modal::onDeactivated()
{
    close();
    destroy();
}

bool Modal::isClearBackdrop() const
{
    return qAlpha(style(m_backdrop).box.fill) < 255;
}

/// Ranks "primary" and "danger" buttons last, so that a hasty Enter does no harm.
int Modal::rankAsFirstStop(const Node &control) const
{
    return control.variant() == u"danger" ? 2 : int(control.variant() == u"primary");
}

void Modal::paint(Painter &painter) const
{
    const QRgb shade = style(m_backdrop).box.fill;
    if (const int alpha = qRound(qAlpha(shade) * openness()); alpha > 0)
        painter.fill(rect(), qRgba(qRed(shade), qGreen(shade), qBlue(shade), alpha));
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
    event.used = !m_isOpen || isCancelKey(event.key);
    if (isCancelKey(event.key) && !event.isRepeat)
        dismiss();
}

} // namespace tactus
