#include <tactus/widgets/controls/marked_toggle.h>

namespace tactus {

MarkedToggle::MarkedToggle(Text text, Part face, Align markSide)
    : Toggle(std::move(text), face), m_markSide(markSide)
{
}

QSizeF MarkedToggle::sizeAroundIcon(Part part) const
{
    const Style &resting = style(part);
    return resting.sizeFor(QSizeF(resting.iconSize, resting.iconSize));
}

void MarkedToggle::paint(Painter &painter) const
{
    const Style current = look(face());
    painter.box(rect(), current);

    const QRectF content = rect().marginsRemoved(current.padding);
    QRectF mark = centeredIn(content, markSize());
    if (hasCaption()) {
        const qreal taken = mark.width() + current.gap;
        const bool leads = m_markSide == Align::Start;
        mark.moveLeft(leads ? content.left() : content.right() - mark.width());
        paintCaption(painter, rect().adjusted(leads ? taken : 0, 0, leads ? 0 : -taken, 0),
                     current);
    }
    paintMark(painter, mark);
}

QSizeF MarkedToggle::measure(qreal maxWidth) const
{
    const Style &resting = style(face());
    const QSizeF mark = markSize();
    if (!hasCaption())
        return resting.sizeFor(mark);
    const qreal taken = mark.width() + resting.gap;
    const QSizeF words = captionSize(resting, resting.innerWidth(maxWidth - taken));
    return resting.sizeFor(QSizeF(taken + words.width(), std::max(mark.height(), words.height())));
}

} // namespace tactus
