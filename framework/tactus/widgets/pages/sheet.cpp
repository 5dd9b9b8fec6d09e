#include <tactus/widgets/pages/sheet.h>

#include <tactus/widgets/label.h>

namespace tactus {
namespace {

/// When a drag ends, we project where the sheet would be after `kThrowSeconds` more at the same
/// speed. It is dismissed if more than `kDismissingShare` of it would then be off the screen.
constexpr qreal kThrowSeconds = 0.2;
constexpr qreal kDismissingShare = 0.35;

} // namespace

class Sheet::Header : public Row {
public:
    Header(const Text &title, bool hasHandle) : m_hasHandle(hasHandle)
    {
        setVariant("sheet-header");
        addPart<Label>({.variant = "sheet-title", .grow = 1}, title);
        m_close = &addPart<Button>({.name = "close",
                                    .variant = "sheet-close",
                                    .accessibleName = LAZY(Sheet::tr("Close")),
                                    .align = Align::Center});
        m_close->setIcon("close");
    }

    Button &closeButton() const { return *m_close; }

private:
    void paintOverlay(Painter &painter) const override
    {
        if (!m_hasHandle || !m_close->isVisible())
            return;
        const Style &handle = style("sheet/handle");
        const QPointF corner((rect().width() - handle.minSize.width()) / 2, handle.gap);
        painter.box({corner, handle.minSize}, handle);
    }

    Button *m_close;
    bool m_hasHandle;
};

Sheet &Sheet::open(Node &owner, const Text &title, Edge edge)
{
    return create<Sheet>(owner, title, edge);
}

Sheet::Sheet(const Text &title, Edge edge)
    : Dialog(title, edge == Edge::Bottom ? Part("sheet") : Part("sheet/side"),
             std::make_unique<Header>(title, edge == Edge::Bottom)),
      DragHandler(this),
      m_edge(edge)
{
    setClips(true);
    setOpenEdge(std::array{Qt::BottomEdge, Qt::LeftEdge, Qt::RightEdge}[size_t(edge)]);
    header().closeButton().onClick(this, [this] { dismiss(); });
}

Sheet::Header &Sheet::header() const
{
    return static_cast<Header &>(*card().allChildNodes().front());
}

void Sheet::onDismissibleChanged()
{
    header().repaint();
    header().closeButton().setVisible(isDismissible());
}

void Sheet::arrange()
{
    const QMarginsF spare = style("sheet/backdrop").padding;
    const std::array anchors{
        Anchors::at(Qt::AlignBottom | Qt::AlignHCenter, {0, spare.top(), 0, 0}),
        Anchors::at(Qt::AlignLeft, {0, 0, spare.right(), 0}),
        Anchors::at(Qt::AlignRight, {spare.left(), 0, 0, 0})};
    placeCard(anchors[size_t(m_edge)]);
    showOpenness();
}

QPointF Sheet::exitDirection() const
{
    if (m_edge == Edge::Bottom)
        return {0, 1};
    const bool isOnRight = (m_edge == Edge::End) != (layoutDirection() == Qt::RightToLeft);
    return {isOnRight ? 1.0 : -1.0, 0};
}

qreal Sheet::extent() const
{
    return std::max(1.0, m_edge == Edge::Bottom ? card().rect().height() : card().rect().width());
}

void Sheet::showOpenness()
{
    const QPoint shift = (exitDirection() * extent() * (1 - openness())).toPoint();
    card().setTransform(QTransform::fromTranslate(shift.x(), shift.y()));
    // A closed card is off the screen, but its shadow would still show unless we hide it.
    card().setOpacity(openness() > 0 ? 1 : 0);
}

bool Sheet::acceptsDrag(const PointerEvent &event) const
{
    const QPointF travel = event.position - event.pressPosition;
    const qreal outwards = QPointF::dotProduct(travel, exitDirection());
    return isOpen() && isDismissible() && !m_drag && event.button == PointerButton::Left
        && card().contains(event.pressHit.node) && 2 * outwards > travel.manhattanLength();
}

void Sheet::onBeginDrag(PointerEvent &event)
{
    // The sheet itself holds this press, so the drag does not cancel the click automatically.
    event.preventClick();
    m_drag = {event.id, event.position - exitDirection() * extent() * (1 - openness())};
    m_velocity.restart(event.time);
}

void Sheet::onDrag(PointerEvent &event)
{
    if (!m_drag || m_drag->pointer != event.id || !isOpen())
        return;
    m_velocity.add(event.delta, event.time);
    const qreal outwards = QPointF::dotProduct(event.position - m_drag->origin, exitDirection());
    holdOpenness(std::clamp(1 - outwards / extent(), 0.0, 1.0));
}

void Sheet::onEndDrag(PointerEvent &event)
{
    if (!m_drag || m_drag->pointer != event.id)
        return;
    m_drag.reset();
    const qreal speed = QPointF::dotProduct(m_velocity.velocityAt(event.time), exitDirection());
    const bool endsOutside = 1 - openness() + speed * kThrowSeconds / extent() > kDismissingShare;
    if (endsOutside && isDismissible() && !event.cancelled && !event.isBounce)
        dismiss();
    else if (isOpen())
        openFully();
}

} // namespace tactus
