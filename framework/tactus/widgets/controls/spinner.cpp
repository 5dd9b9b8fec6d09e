#include <tactus/widgets/controls/spinner.h>

namespace tactus {

Spinner::Spinner()
{
    setAlign(Align::Center);
}

void Spinner::animate(Node &node, Timer &frames)
{
    if (node.style("spinner").transition == Duration())
        frames.stop();
    else if (!frames.isRunning())
        frames.startFrames([&node] { node.repaint(); });
    node.repaint();
}

void Spinner::paint(Painter &painter) const
{
    const Style &look = style("spinner");
    const QRectF inner = rect().marginsRemoved(look.padding);
    const qreal side = std::min(inner.width(), inner.height());
    paintWheel(*this, painter, centeredIn(inner, {side, side}), look.text.color, m_frames);
}

void Spinner::paintWheel(const Node &node, Painter &painter, const QRectF &area, QRgb color,
                         const Timer &frames)
{
    const Style &look = node.style("spinner");
    const Duration period = look.transition;
    if (period == Duration()) {
        painter.icon(area, QStringLiteral("hourglass_top"), color);
        return;
    }
    const qreal width = look.box.borderWidth * node.styleSheet().environment().textScale;
    const qreal turned = qreal((frames.elapsed() % period).count()) / qreal(period.count());
    const qreal inset = width / 2 + 0.5;
    painter.arc(area.adjusted(inset, inset, -inset, -inset), -360 * turned, -270,
                {color, width, Qt::RoundCap});
}

QSizeF Spinner::measure(qreal) const
{
    const Style &look = style("spinner");
    return look.sizeFor(QSizeF(look.iconSize, look.iconSize));
}

Semantics Spinner::describe() const
{
    Semantics meaning{QAccessible::ProgressBar, tr("Please wait")};
    meaning.state.busy = true;
    return meaning;
}

} // namespace tactus
