#include <tactus/widgets/controls/spinner.h>

#include <QPainter>

namespace tactus {

Spinner::Spinner()
{
    setSizing({.align = Align::Center});
}

void Spinner::followTheme()
{
    if (turnTime() == Duration())
        m_frames.stop();
    else if (!m_frames.isRunning())
        m_frames.startFrames([this] { repaint(); });
    repaint();
}

void Spinner::paint(Painter &painter) const
{
    const Style &look = style("spinner");
    const QRectF inner = rect().marginsRemoved(look.padding);
    const qreal side = std::min(inner.width(), inner.height());
    paintWheel(painter, centeredIn(inner, {side, side}), look.text.color);
}

void Spinner::paintWheel(Painter &painter, const QRectF &area, QRgb color) const
{
    const Duration period = turnTime();
    if (period == Duration()) {
        painter.icon(area, QStringLiteral("hourglass_top"), color);
        return;
    }
    const Style &look = style("spinner");
    const qreal width = look.box.borderWidth * styleSheet().environment().textScale;
    const qreal turned = qreal((m_frames.elapsed() % period).count()) / qreal(period.count());
    painter.custom(area, [=](QPainter &canvas) {
        constexpr int kFullCircle = 360 * 16;
        const qreal inset = width / 2 + 0.5;
        canvas.setPen(QPen(QColor::fromRgba(color), width, Qt::SolidLine, Qt::RoundCap));
        canvas.drawArc(area.adjusted(inset, inset, -inset, -inset), -int(turned * kFullCircle),
                       -kFullCircle * 3 / 4);
    });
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
