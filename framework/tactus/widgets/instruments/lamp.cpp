#include <tactus/widgets/instruments/lamp.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/instruments/status.h>

namespace tactus {
namespace {

/// This is no theme property, because flashing three times a second or more can cause seizures.
constexpr Duration kBlinkPhase = 500ms;

} // namespace

Lamp::Lamp(Text caption) : m_caption(std::move(caption)) { }

void Lamp::setOn(bool on)
{
    if (!assign(m_isOn, on))
        return;
    repaint();
    TACTUS_EMIT(onChanged(on));
}

void Lamp::bindValue(Source<bool> source)
{
    bindSetter(&Lamp::setOn, std::move(source), &Lamp::setStaleSource<1>);
}

void Lamp::setBlinking(bool blinking)
{
    if (!assign(m_isBlinking, blinking))
        return;
    followBlinkPhase();
    TACTUS_EMIT(blinkingChanged(blinking));
}

void Lamp::bindBlinking(Source<bool> source)
{
    bindSetter(&Lamp::setBlinking, std::move(source), &Lamp::setStaleSource<2>);
}

void Lamp::bindVariant(Source<QString> source)
{
    bindSetter<Lamp, const QString &>(&Lamp::setVariant, std::move(source),
                                      &Lamp::setStaleSource<3>);
}

void Lamp::setStaleSources(int sources)
{
    const bool wasStale = isStale();
    if (!assign(m_staleSources, sources, "setStale") || isStale() == wasStale)
        return;
    repaint();
    TACTUS_EMIT(staleChanged(!wasStale));
}

void Lamp::setCaption(const Text &caption)
{
    if (!assign(m_caption, caption))
        return;
    relayout();
    TACTUS_EMIT(captionChanged());
}

void Lamp::followBlinkPhase()
{
    m_nextPhase.stop();
    m_isInDarkPhase = false;
    if (m_isBlinking && isActive() && !styleSheet().environment().reducedMotion) {
        // The phase comes from the clock, and not from when this lamp began to blink.
        const Duration now = scene()->clock().now();
        m_isInDarkPhase = now / kBlinkPhase % 2 == 1;
        m_nextPhase.start(kBlinkPhase - now % kBlinkPhase, [this] { followBlinkPhase(); });
    }
    repaint();
}

QString Lamp::shownStatus() const
{
    return isStale() ? status::kStale : variant();
}

QRectF Lamp::socket() const
{
    const qreal side = std::min(rect().width(), rect().height());
    if (caption().isEmpty())
        return centeredIn(rect(), {side, side});
    const qreal fitted = std::min(side, style("lamp").iconSize);
    return {0, (rect().height() - fitted) / 2, fitted, fitted};
}

void Lamp::draw(QPainter &painter) const
{
    const QPointF centre = mirrored(socket()).center();
    const qreal outer = socket().width() / 2;
    const Style &lit = status::styleOf(*this, shownStatus());
    const Style &dark = style("lamp/bulb");
    const QColor ink = QColor::fromRgba(status::inkOf(lit));
    const qreal line = outer / 8;

    if (m_isBlinking) {
        painter.setPen(QPen(ink, line));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, outer - line / 2, outer - line / 2);
    }
    painter.setPen(QPen(isLit() ? ink : dark.pen().color(), line * 0.75,
                        isStale() ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush((isLit() ? lit : dark).brush());
    painter.drawEllipse(centre, outer - 2.1 * line, outer - 2.1 * line);
}

void Lamp::paintOverlay(Painter &painter) const
{
    const QRectF bulb = socket();
    if (isLit()) {
        const QString icon = status::iconOf(shownStatus());
        painter.icon(centeredIn(mirrored(bulb), bulb.size() / 2),
                     icon.isEmpty() ? QStringLiteral("light_mode") : icon,
                     status::styleOf(*this, shownStatus()).text.color);
    }
    const Style &look = style("lamp");
    painter.text(mirrored(rect().adjusted(bulb.right() + look.gap, 0, 0, 0)), caption(), look.text);
}

QSizeF Lamp::measure(qreal maxWidth) const
{
    const Style &look = style("lamp");
    const QString words = caption();
    if (words.isEmpty())
        return {look.iconSize, look.iconSize};
    const qreal indent = look.iconSize + look.gap;
    const QSizeF text = look.sizeFor(words, std::max<qreal>(0, maxWidth - indent));
    return {indent + text.width(), std::max(look.iconSize, text.height())};
}

Semantics Lamp::describe() const
{
    QString state = m_isBlinking ? tr("blinking") : m_isOn ? tr("on") : tr("off");
    if (isStale() || m_isOn || m_isBlinking)
        state = status::described(state, shownStatus());
    return {QAccessible::Indicator, caption(), state};
}

} // namespace tactus
