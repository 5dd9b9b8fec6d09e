#include <tactus/widgets/scrolling/zoom_view.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/scrolling/pinch.h>

#include <cmath>

namespace tactus {
namespace {

constexpr qreal kZoomPerStep = 1.6;
constexpr qreal kZoomPerNotch = 1.2;

} // namespace

/// Centres and clips the content. It pans through its content offset, which lets the renderer move
/// the existing pixels instead of repainting them.
class ZoomView::Viewport : public Node {
public:
    explicit Viewport(ZoomView &view) : m_view(view) { setClips(true); }

private:
    void arrange() override
    {
        QRectF area(QPointF(), m_view.content().preferredSize());
        area.moveCenter(rect().center());
        place(m_view.content(), area);
        m_view.show(m_view.m_middle, m_view.m_zoom);
    }

    ZoomView &m_view;
};

/// Turns drags and pinches into panning and zooming. It must be constructed after the node's Pinch,
/// so that the Pinch handles each move first.
class ZoomView::Fingers : public Gesture {
public:
    Fingers(ZoomView &view, const Pinch &pinch) : Gesture(view), m_view(view)
    {
        connect(&pinch, &Pinch::changed, this, &Fingers::onPinch);
        connect(&pinch, &Pinch::finished, this, [this] { m_pinch.reset(); });
    }

private:
    struct PinchStart {
        QPointF contentPoint;
        qreal zoom;
    };

    void onPinch(const Pinch::Change &change)
    {
        if (!m_pinch)
            m_pinch = {m_view.contentAt(change.center - change.translation), m_view.zoom()};
        m_view.pin(m_pinch->contentPoint, change.center, m_pinch->zoom * change.scale);
    }

    bool canPanWith(const PointerEvent &event) const
    {
        return event.button == PointerButton::Left && m_view.groupsAllow(&Group::interactable);
    }

    DragBid bidForDrag(const PointerEvent &event) const override
    {
        if (!canPanWith(event))
            return DragBid::Decline;
        // When fully zoomed out there is nothing to pan, so an enclosing scroller may have the
        // drag.
        return m_view.zoom() > 1 ? DragBid::Take : DragBid::LastResort;
    }

    void onBeginDrag(PointerEvent &) override { setDrags(m_drags + 1); }
    void onEndDrag(PointerEvent &) override { setDrags(m_drags - 1); }
    void onDragLost() override { setDrags(0); }

    void onDrag(PointerEvent &event) override
    {
        if (!m_pinch && canPanWith(event))
            m_view.pin(m_view.contentAt(event.position - event.delta), event.position,
                       m_view.zoom());
    }

    void setDrags(int count)
    {
        m_drags = count;
        m_view.m_viewport->setShieldsChildren(count > 0);
    }

    ZoomView &m_view;
    std::optional<PinchStart> m_pinch;
    int m_drags = 0;
};

ZoomView::ZoomView()
    : ScrollHandler(this),
      KeyHandler(this),
      FocusScope(this),
      m_viewport(&addPart<Viewport>({}, *this)),
      m_content(&keepAsPart(m_viewport->add<Node>()))
{
    new Fingers(*this, Pinch::of(*this));
}

ZoomView *ZoomView::around(const Node &node)
{
    for (Node *above = node.parentNode(); above; above = above->parentNode()) {
        if (auto *view = qobject_cast<ZoomView *>(above))
            return view;
    }
    return nullptr;
}

void ZoomView::setZoom(qreal zoom)
{
    if (!checkThread() || !std::isfinite(zoom))
        return;
    m_glide.reset(m_zoom);
    show(m_middle, std::clamp(zoom, 1.0, m_maxZoom));
}

void ZoomView::setMaxZoom(qreal zoom)
{
    if (!checkThread())
        return;
    m_maxZoom = std::isfinite(zoom) ? std::max(zoom, 1.0) : m_maxZoom;
    setZoom(m_zoom);
}

void ZoomView::zoomIn()
{
    glideBy(kZoomPerStep);
}

void ZoomView::zoomOut()
{
    glideBy(1 / kZoomPerStep);
}

void ZoomView::glideBy(qreal factor)
{
    if (!checkThread())
        return;
    const qreal from = m_glide.isRunning() ? m_glide.target() : m_zoom;
    m_glide.reset(m_zoom);
    m_glide.runTo(std::clamp(from * factor, 1.0, m_maxZoom),
                  isActive() ? style("scroller").transition : Duration());
}

qreal ZoomView::scaleAt(qreal zoom) const
{
    const QSizeF size = m_content->rect().size();
    const QSizeF room = m_viewport->rect().size();
    if (size.isEmpty() || room.isEmpty())
        return 1;
    return zoom * std::min(room.width() / size.width(), room.height() / size.height());
}

QPointF ZoomView::contentAt(QPointF scenePoint) const
{
    return m_middle + (mapFromScene(scenePoint) - rect().center()) / scaleAt(m_zoom);
}

void ZoomView::pin(QPointF contentPoint, QPointF scenePoint, qreal zoom)
{
    zoom = std::clamp(zoom, 1.0, m_maxZoom);
    m_glide.reset(m_zoom);
    show(contentPoint - (mapFromScene(scenePoint) - rect().center()) / scaleAt(zoom), zoom);
}

void ZoomView::show(QPointF middle, qreal zoom)
{
    const qreal scale = scaleAt(zoom);
    const QSizeF spare =
        (m_content->rect().size() - m_viewport->rect().size() / scale).expandedTo({0, 0}) / 2;
    m_middle = {std::clamp(middle.x(), -spare.width(), spare.width()),
                std::clamp(middle.y(), -spare.height(), spare.height())};
    m_content->setTransform(QTransform::fromScale(scale, scale));
    m_viewport->setContentOffset(m_middle * scale);
    if (std::exchange(m_zoom, zoom) != zoom)
        TACTUS_EMIT(zoomChanged(zoom));
}

void ZoomView::ensureVisible(const Node &node)
{
    if (!checkThread() || !node.isActive() || !m_content->contains(&node))
        return;
    if (!scene()->needsLayout()) {
        panTo(node);
        return;
    }
    m_pan.schedule([this, wanted = QPointer(&node)] {
        if (m_content->contains(wanted))
            panTo(*wanted);
    });
}

void ZoomView::panTo(const Node &node)
{
    const qreal gap = style("scroller").gap;
    const QRectF area =
        sceneTransform().inverted().mapRect(node.sceneRect()).adjusted(-gap, -gap, gap, gap);
    const auto travel = [](qreal start, qreal end, qreal room) {
        return std::min(start, std::max(0.0, end - room));
    };
    const QPointF shift(travel(area.left(), area.right(), rect().width()),
                        travel(area.top(), area.bottom(), rect().height()));
    show(m_middle + shift / scaleAt(m_zoom), m_zoom);
}

void ZoomView::onScroll(PointerEvent &event)
{
    if (groupsAllow(&Group::interactable)) {
        pin(contentAt(event.position), event.position,
            m_zoom * std::pow(kZoomPerNotch, event.scrollDelta.y()));
    }
}

void ZoomView::onKey(KeyEvent &event)
{
    const bool goesIn = event.key == Qt::Key_Plus || event.key == Qt::Key_Equal;
    if ((!goesIn && event.key != Qt::Key_Minus) || !groupsAllow(&Group::interactable))
        return;
    event.use();
    setZoom(goesIn ? m_zoom * kZoomPerStep : m_zoom / kZoomPerStep);
    const EventSystem *events = EventSystem::of(*this);
    if (events && events->selected() && events->highlights().selection)
        ensureVisible(*events->selected());
}

} // namespace tactus
