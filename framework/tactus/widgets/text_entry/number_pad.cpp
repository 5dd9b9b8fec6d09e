#include <tactus/widgets/text_entry/number_pad.h>

#include <tactus/core/language.h>
#include <tactus/widgets/text_entry/key.h>

namespace tactus {

NumberPad::NumberPad(int decimals) : m_decimals(std::clamp(decimals, 0, kMaxDigits)) { }

void NumberPad::onContextChanged()
{
    Keypad::onContextChanged();
    if (m_decimals > 0)
        extraKey().setCaption(currentLocale().decimalPoint(), {},
                              [] { return tr("Decimal point"); });
    else
        extraKey().setCaption({}, "clear", [] { return tr("Clear"); });
}

bool NumberPad::allows(const QString &text) const
{
    const qsizetype point = text.indexOf(u'.');
    const QString digits = point < 0 ? text : QString(text).remove(point, 1);
    const bool pointFits = point > 0 && m_decimals > 0 && digits.size() - point <= m_decimals;
    return digits.size() <= m_maxDigits && (point < 0 || pointFits)
        && std::ranges::all_of(digits, [](QChar digit) { return digit >= u'0' && digit <= u'9'; });
}

bool NumberPad::setText(const QString &text)
{
    if (!checkThread() || !allows(text))
        return false;
    noteValueSet();
    m_hasStrayMark = false;
    if (std::exchange(m_text, text) != text) {
        repaint();
        TACTUS_EMIT(textChanged(text));
    }
    return true;
}

void NumberPad::setValue(double value)
{
    QString digits = QString::number(value, 'f', m_decimals);
    while (digits.contains(u'.') && (digits.endsWith(u'0') || digits.endsWith(u'.')))
        digits.chop(1);
    setText(allows(digits) ? digits : QString());
}

void NumberPad::bindText(Source<QString> source)
{
    bindInput(&NumberPad::setText, std::move(source), &NumberPad::text, &NumberPad::textChanged);
}

void NumberPad::bindValue(Source<double> source)
{
    bindInput(&NumberPad::setValue, std::move(source), &NumberPad::value, &NumberPad::textChanged);
}

void NumberPad::setMaxDigits(int count)
{
    if (!checkThread())
        return;
    const LimitChange change(*this);
    m_maxDigits = std::clamp(count, 1, kMaxDigits);
    if (!allows(m_text))
        clear();
}

QString NumberPad::displayText() const
{
    return QString(m_text).replace(u'.', currentLocale().decimalPoint());
}

void NumberPad::enterDigits(const QString &digits)
{
    if (!m_hasStrayMark)
        setText(typedText() + digits);
}

void NumberPad::pressExtraKey()
{
    if (m_decimals == 0)
        clear();
    else if (!typedText().contains(u'.'))
        enterPoint();
}

void NumberPad::enterPoint()
{
    if (!typedText().endsWith(u'.'))
        m_hasStrayMark = !setText(typedText().isEmpty() ? QStringLiteral("0.") : m_text + u'.');
}

void NumberPad::submit()
{
    if (m_hasStrayMark)
        clear();
    else if (!m_text.isEmpty())
        runAction([&] { emit submitted(QString(m_text)); });
}

} // namespace tactus
