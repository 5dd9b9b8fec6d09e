#include <tactus/widgets/text_entry/pin_pad.h>

#include <tactus/widgets/text_entry/key.h>

namespace tactus {

PinPad::PinPad(int minLength, int maxLength)
    : m_minLength(std::clamp(minLength, 1, kMaxLength)),
      m_maxLength(std::clamp(maxLength, m_minLength, kMaxLength))
{
    if (hasFixedLength())
        extraKey().setCaption({}, "clear", [] { return tr("Clear"); });
    else
        extraKey().setCaption({}, "check", [] { return tr("Enter"); });
}

void PinPad::setDigits(const QString &digits)
{
    if (std::exchange(m_digits, digits).size() == digits.size())
        return;
    repaint();
    TACTUS_EMIT(digitCountChanged(digitCount()));
}

void PinPad::enterDigits(const QString &digits)
{
    setDigits((m_digits + digits).left(m_maxLength));
    if (hasFixedLength())
        submit();
}

void PinPad::pressExtraKey()
{
    if (hasFixedLength())
        clear();
    else
        submit();
}

void PinPad::submit()
{
    if (digitCount() < m_minLength)
        return;
    const QString pin = m_digits;
    clear();
    runAction([&] { emit entered(pin); });
}

void PinPad::paint(Painter &painter) const
{
    const Style &display = style("keypad/display");
    painter.box(displayRect(), display);

    const Style &empty = style("keypad/dot");
    const int count = std::max(m_minLength, digitCount());
    const qreal natural = empty.iconSize + empty.gap;
    const qreal pitch = std::min(natural, display.innerWidth(rect().width()) / count);
    const qreal side = pitch * empty.iconSize / std::max(1.0, natural);
    QRectF dot(displayRect().center() - QPointF(pitch * (count - 1) + side, side) / 2,
               QSizeF(side, side));
    for (int i = 0; i < count; ++i, dot.translate(pitch, 0))
        painter.box(dot, style("keypad/dot", {.checked = i < digitCount()}));
}

Semantics PinPad::describe() const
{
    Semantics meaning = Keypad::describe();
    meaning.name = tr("PIN");
    meaning.state.passwordEdit = true;
    return meaning;
}

void PinPad::onActivated()
{
    m_secret.emplace(*scene());
}

void PinPad::onDeactivated()
{
    m_secret.reset();
    clear();
}

} // namespace tactus
