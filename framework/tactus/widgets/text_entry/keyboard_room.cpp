#include <tactus/widgets/text_entry/keyboard_room.h>

#include <tactus/scene/scene.h>

namespace tactus {

void KeyboardRoom::make(Node &field, qreal keyboardTop)
{
    Scene &scene = *field.scene();
    const QPointer<Node> wanted(&field);
    if (m_canvas != field.canvas())
        giveBack();
    scene.sync();
    if (!wanted)
        return;

    const QSizeF freeSize(scene.size().width(), keyboardTop);
    const bool hasRoom = std::exchange(m_freeSize, freeSize) == freeSize && m_canvas;
    if (hasRoom && m_field == wanted && m_fieldRect == field.sceneRect())
        return;
    m_field = wanted;
    m_canvas = field.canvas();
    if (m_canvas && !(hasRoom && showsField())) {
        m_canvas->setGeometry({QPointF(), freeSize});
        reveal();
        if (m_field && !showsField())
            slideUp();
    }
    m_fieldRect = m_field ? m_field->sceneRect() : QRectF();
}

void KeyboardRoom::reveal()
{
    for (Scroller *above = Scroller::around(*m_field); above; above = Scroller::around(*above)) {
        const auto isThis = [above](const Scrolled &one) { return one.scroller == above; };
        if (std::ranges::none_of(m_scrolled, isThis))
            m_scrolled.append({above, above->offset(), {}});
    }
    m_field->scene()->sync();
    if (Scroller *nearest = m_field ? Scroller::around(*m_field) : nullptr)
        nearest->ensureVisible(*m_field);
    for (Scrolled &scrolled : m_scrolled) {
        if (scrolled.scroller)
            scrolled.after = scrolled.scroller->offset();
    }
}

bool KeyboardRoom::showsField() const
{
    m_field->scene()->sync();
    constexpr qreal kSlack = 0.5;
    const QRectF area = m_field->sceneRect().adjusted(0, kSlack, 0, -kSlack);
    const auto spans = [&](const QRectF &outer) {
        return outer.top() <= area.top() && area.bottom() <= outer.bottom();
    };
    for (const Node *above = m_field; above != m_canvas; above = above->parentNode()) {
        if (!spans(above->sceneRect()))
            return false;
    }
    const auto isOnTopAt = [&](qreal y) {
        std::vector<Node *> targets;
        m_canvas->findTargets({area.center().x(), y}, targets);
        return !targets.empty() && m_field->contains(targets.back());
    };
    return spans({QPointF(), m_freeSize}) && isOnTopAt(area.top()) && isOnTopAt(area.bottom());
}

void KeyboardRoom::slideUp()
{
    const QSizeF screen = m_canvas->scene()->size();
    m_canvas->setGeometry({QPointF(), screen});
    reveal();
    if (!m_field)
        return;
    const QRectF area = m_field->sceneRect();
    const qreal margin = m_field->styleSheet().pixels(Spacing(Space::Medium));
    const qreal needed = area.bottom() + margin - m_freeSize.height();
    // No further than leaves the top of the field on screen, and no gap above the keyboard.
    const qreal keyboardHeight = screen.height() - m_freeSize.height();
    const qreal furthest = std::min(area.top(), std::max(keyboardHeight, needed - margin));
    m_canvas->setGeometry(
        {QPointF(0, -std::ceil(std::max(0.0, std::min(needed, furthest)))), screen});
}

void KeyboardRoom::giveBack()
{
    m_field.clear();
    QList<Scrolled> scrolled = std::exchange(m_scrolled, {});
    scrolled.removeIf(
        [](const Scrolled &one) { return !one.scroller || one.scroller->offset() != one.after; });
    if (Canvas *canvas = std::exchange(m_canvas, nullptr)) {
        canvas->returnToFlow();
        canvas->scene()->sync();
    }
    for (const Scrolled &one : std::as_const(scrolled)) {
        if (one.scroller)
            one.scroller->scrollTo(one.before);
    }
}

} // namespace tactus
