#include <tactus/widgets/text_entry/keyboard_room.h>

#include <tactus/scene/scene.h>

namespace tactus {

void KeyboardRoom::make(Node &field, qreal keyboardTop)
{
    if (isBusy() && m_field == &field)
        return;
    if (m_canvas != field.canvas())
        giveBack();
    const QSizeF freeSize(field.scene()->size().width(), keyboardTop);
    const bool hasRoom = std::exchange(m_freeSize, freeSize) == freeSize && m_canvas;
    if (hasRoom && m_field == &field && m_fieldRect == field.sceneRect())
        return;
    m_field = &field;
    m_canvas = field.canvas();
    if (m_canvas)
        then(hasRoom && showsField() ? &KeyboardRoom::finish : &KeyboardRoom::shrink);
}

void KeyboardRoom::then(Step step)
{
    m_nextStep.schedule([this, step] {
        if (m_field && m_field->isActive() && m_field->canvas() == m_canvas)
            (this->*step)();
    });
}

void KeyboardRoom::resizeCanvas(QSizeF size, Step next)
{
    for (Scroller *above = Scroller::around(*m_field); above; above = Scroller::around(*above)) {
        const auto isThis = [above](const Scrolled &one) { return one.scroller == above; };
        if (std::ranges::none_of(m_scrolled, isThis))
            m_scrolled.append({above, above->offset(), {}});
    }
    m_canvas->setGeometry({QPointF(), size});
    m_afterReveal = next;
    then(&KeyboardRoom::reveal);
}

void KeyboardRoom::reveal()
{
    if (Scroller *nearest = Scroller::around(*m_field))
        nearest->ensureVisible(*m_field);
    for (Scrolled &scrolled : m_scrolled) {
        if (scrolled.scroller)
            scrolled.after = scrolled.scroller->offset();
    }
    then(m_afterReveal);
}

void KeyboardRoom::shrink()
{
    resizeCanvas(m_freeSize, &KeyboardRoom::checkShrunk);
}

void KeyboardRoom::checkShrunk()
{
    if (showsField())
        finish();
    else
        resizeCanvas(m_canvas->scene()->size(), &KeyboardRoom::slideUp);
}

bool KeyboardRoom::showsField() const
{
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
    const QRectF area = m_field->sceneRect();
    const qreal margin = m_field->styleSheet().pixels(Spacing(Space::Medium));
    const qreal needed = area.bottom() + margin - m_freeSize.height();
    // Limit the slide, so that the top of the field stays on screen and no needless gap opens above
    // the keyboard.
    const qreal keyboardHeight = screen.height() - m_freeSize.height();
    const qreal furthest = std::min(area.top(), std::max(keyboardHeight, needed - margin));
    m_canvas->setGeometry(
        {QPointF(0, -std::ceil(std::max(0.0, std::min(needed, furthest)))), screen});
    finish();
}

void KeyboardRoom::giveBack()
{
    m_field.clear();
    QList<Scrolled> scrolled = std::exchange(m_scrolled, {});
    scrolled.removeIf(
        [](const Scrolled &one) { return !one.scroller || one.scroller->offset() != one.after; });
    if (Canvas *canvas = std::exchange(m_canvas, nullptr))
        canvas->returnToFlow();
    for (const Scrolled &one : std::as_const(scrolled)) {
        if (one.scroller)
            one.scroller->scrollTo(one.before);
    }
}

} // namespace tactus
