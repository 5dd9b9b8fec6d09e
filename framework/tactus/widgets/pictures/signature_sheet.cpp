#include <tactus/widgets/pictures/signature_sheet.h>

#include <tactus/widgets/pictures/signature_pad.h>

#include <QPainterPath>

namespace tactus {
namespace {

/// A stroke is drawn as one piece more than it has points. Each piece bends round a point, from
/// halfway before it to halfway after it, so no later point can change a piece that is drawn.
QPainterPath strokePiece(const QPolygonF &stroke, qsizetype index)
{
    const auto at = [&](qsizetype place) {
        return stroke[std::clamp<qsizetype>(place, 0, stroke.size() - 1)];
    };
    QPainterPath piece((at(index - 2) + at(index - 1)) / 2);
    piece.quadTo(at(index - 1), (at(index - 1) + at(index)) / 2);
    return piece;
}

void drawStrokePiece(QPainter &painter, const QPolygonF &stroke, qsizetype index)
{
    if (index == 0)
        painter.drawPoint(stroke.first());
    else
        painter.drawPath(strokePiece(stroke, index));
}

} // namespace

SignatureSheet::SignatureSheet(std::function<void()> onChange)
    : PressHandler(this), DragHandler(this), m_onChange(std::move(onChange))
{
}

void SignatureSheet::clear()
{
    dropStroke();
    m_strokes.clear();
    m_pointCount = 0;
    m_scale = 1;
    update();
}

void SignatureSheet::setTakesInk(bool takesInk)
{
    if (!assign(m_takesInk, takesInk))
        return;
    dropStroke();
    update();
}

Style SignatureSheet::currentStyle(Part part) const
{
    return style(part, {groupsAllow(&Group::interactable) ? State::Normal : State::Disabled});
}

void SignatureSheet::paint(Painter &painter) const
{
    painter.box(rect(), currentStyle("signature"));
    if (!m_takesInk)
        return;
    const Style line = currentStyle("signature/line");
    const QRectF inside = rect().marginsRemoved(padding());
    const QString hint = SignaturePad::tr("Sign here");
    QRectF below = inside;
    below.setTop(inside.bottom() - line.sizeFor(hint, inside.width()).height());
    painter.fill({below.topLeft(), QSizeF(below.width(), line.box.borderWidth)}, line.box.border);
    painter.text(below, hint, line);
    Painted::paint(painter);
}

void SignatureSheet::preparePen(QPainter &painter) const
{
    const Style ink = currentStyle("signature/ink");
    painter.scale(m_scale, m_scale);
    painter.setPen(QPen(QColor::fromRgba(ink.text.color), ink.box.borderWidth, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
}

void SignatureSheet::draw(QPainter &painter) const
{
    preparePen(painter);
    drawStrokes(painter, m_strokes);
    for (qsizetype index = 0; index < m_stroke.size(); ++index)
        drawStrokePiece(painter, m_stroke, index);
}

void SignatureSheet::drawStrokes(QPainter &painter, const QList<QPolygonF> &strokes)
{
    for (const QPolygonF &stroke : strokes) {
        for (qsizetype index = 0; index <= stroke.size(); ++index)
            drawStrokePiece(painter, stroke, index);
    }
}

QSizeF SignatureSheet::measure(qreal maxWidth) const
{
    const Style &sheet = style("signature");
    const QSizeF wanted(std::min(maxWidth, sheet.minSize.width()), sheet.iconSize);
    return wanted.expandedTo({0, Node::measure(maxWidth).height()});
}

qreal SignatureSheet::measureSlack(qreal maxWidth) const
{
    const qreal least =
        std::max(style("signature").minSize.height(), Node::measure(maxWidth).height());
    return std::max<qreal>(0, measure(maxWidth).height() - least);
}

void SignatureSheet::arrange()
{
    Node::arrange();
    QSizeF reach(1, 1);
    for (const QPolygonF &stroke : std::as_const(m_strokes)) {
        const QRectF bounds = stroke.boundingRect();
        reach = reach.expandedTo({bounds.right(), bounds.bottom()});
    }
    const qreal fitting =
        std::min(rect().width() / reach.width(), rect().height() / reach.height());
    if (assign(m_scale, std::clamp<qreal>(fitting, 0.01, 1)))
        update();
}

Semantics SignatureSheet::describe() const
{
    return {QAccessible::Canvas, SignaturePad::tr("Sign here")};
}

void SignatureSheet::onDown(PointerEvent &event)
{
    if (m_pointer || !m_takesInk || event.button != PointerButton::Left
        || !groupsAllow(&Group::interactable)) {
        return;
    }
    m_pointer = event.id;
    extendStroke(event.position);
}

void SignatureSheet::onDrag(PointerEvent &event)
{
    if (m_pointer == event.id)
        extendStroke(event.position);
}

void SignatureSheet::onUp(PointerEvent &event)
{
    if (m_pointer != event.id)
        return;
    if (event.cancelled || m_stroke.isEmpty() || !groupsAllow(&Group::interactable)) {
        dropStroke();
        return;
    }
    m_pointer.reset();
    showPiece(m_stroke.size());
    m_pointCount += m_stroke.size();
    m_strokes.append(std::exchange(m_stroke, {}));
    m_onChange();
}

void SignatureSheet::extendStroke(QPointF scenePoint)
{
    // A resting finger trembles, and shorter steps than this would draw that.
    constexpr qreal kShortestStep = 1.5;
    const qreal margin = style("signature/ink").box.borderWidth;
    const auto within = [margin](qreal value, qreal length) {
        return std::max(margin, std::min(value, length - margin));
    };
    const QPointF local = mapFromScene(scenePoint);
    const QPointF point =
        QPointF(within(local.x(), rect().width()), within(local.y(), rect().height())) / m_scale;
    if (m_pointCount + m_stroke.size() >= kMostPoints
        || (!m_stroke.isEmpty() && QLineF(m_stroke.last(), point).length() < kShortestStep)) {
        return;
    }
    m_stroke.append(point);
    showPiece(m_stroke.size() - 1);
}

void SignatureSheet::showPiece(qsizetype index)
{
    const qreal pen = style("signature/ink").box.borderWidth + 1;
    const QRectF bounds = strokePiece(m_stroke, index).controlPointRect();
    drawOver(QTransform::fromScale(m_scale, m_scale).mapRect(bounds).adjusted(-pen, -pen, pen, pen),
             [&](QPainter &painter) {
                 preparePen(painter);
                 drawStrokePiece(painter, m_stroke, index);
             });
}

void SignatureSheet::dropStroke()
{
    m_pointer.reset();
    if (!std::exchange(m_stroke, {}).isEmpty())
        update();
}

} // namespace tactus
