#include <tactus/widgets/controls/progress_bar.h>

#include <tactus/core/language.h>
#include <tactus/widgets/controls/axis.h>

namespace tactus {

ProgressBar::ProgressBar(qreal value)
{
    setValue(value);
}

void ProgressBar::setValue(qreal value)
{
    if (!checkThread())
        return;
    value = std::clamp<qreal>(value, 0, 1);
    if (std::isnan(value) || std::exchange(m_value, value) == value)
        return;
    const bool isOnScreen = isActive() && !isNewlyShown();
    m_shown.runTo(value, isOnScreen ? style("progress").transition : Duration());
    repaint();
    TACTUS_EMIT(valueChanged(value));
}

void ProgressBar::paint(Painter &painter) const
{
    const Style &look = style("progress");
    const QRectF track =
        centeredIn(rect(), {rect().width(), std::min(rect().height(), look.minSize.height())});
    painter.box(track, look);
    painter.box(mirrored(leadingPart(track, m_shown.value())), style("progress/fill"));
}

QSizeF ProgressBar::measure(qreal maxWidth) const
{
    return style("progress").minSize.boundedTo({maxWidth, kUnbounded});
}

Semantics ProgressBar::describe() const
{
    const int percent = qRound(m_value * 100);
    return {QAccessible::ProgressBar, tr("Progress"),
            tr("%1%").arg(currentLocale().toString(percent)),
            Semantics::Range{qreal(percent), 0, 100, 0}};
}

void ProgressBar::bindValue(Source<qreal> source)
{
    bindSetter(&ProgressBar::setValue, std::move(source));
}

} // namespace tactus
