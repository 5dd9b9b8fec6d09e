#include <tactus/widgets/forms/number_field.h>

#include <tactus/events/event_system.h>
#include <tactus/events/navigation_search.h>
#include <tactus/widgets/forms/node_locale.h>
#include <tactus/widgets/text_entry/number_text.h>

#include <QScopedValueRollback>
#include <QValidator>

namespace tactus {
namespace {

constexpr int kMostDecimals = 9;

std::optional<double> ifFinite(std::optional<double> number)
{
    return number && std::isfinite(*number) ? number : std::nullopt;
}

} // namespace

/// Lets every edit through, and makes the field refuse Enter while there is a problem.
class NumberField::Validator : public QValidator {
public:
    explicit Validator(NumberField &field) : QValidator(&field), m_field(field) { }

    State validate(QString &text, int &) const override
    {
        return m_field.problemWith(text).isEmpty() ? Acceptable : Intermediate;
    }

private:
    NumberField &m_field;
};

NumberField::NumberField(NumberSpec spec) : TextField({}, Purpose::Decimal)
{
    setValidator(new Validator(*this));
    connect(this, &TextField::textChanged, this, &NumberField::onTextChanged);
    connect(this, &NumberField::valueChanged, this, &NumberField::markProblem);
    connect(this, &TextField::editingChanged, this, [this](bool isEditing) {
        // Typing replaces the number, since adding digits to it is rarely meant.
        if (isEditing)
            selectAll();
        else
            finishEntry();
    });
    setSpec(std::move(spec));
}

void NumberField::setSpec(NumberSpec spec)
{
    if (!checkThread())
        return;
    const CallScope scope;
    m_spec = std::move(spec);
    m_spec.decimals = std::clamp(m_spec.decimals, 0, kMostDecimals);
    setSuffix(m_spec.unit);
    if (!m_isEntering)
        showNumber(m_settled);
    TACTUS_EMIT(valueChanged());
}

QString NumberField::withoutUnit(const QString &text) const
{
    const QString unit = wordsOf(m_spec.unit);
    const QString trimmed = text.trimmed();
    return trimmed != unit && trimmed.endsWith(unit) ? trimmed.chopped(unit.size()) : trimmed;
}

std::optional<double> NumberField::value() const
{
    const auto number = readNumber(withoutUnit(text()), m_spec.decimals, m_locale);
    return number && problem().isEmpty() ? std::optional(number->value) : std::nullopt;
}

QString NumberField::problem() const
{
    return problemWith(text());
}

QString NumberField::problemWith(const QString &text) const
{
    if (text.trimmed().isEmpty() && !(m_needsNumber && m_isEntering))
        return {};
    const Language::Scope speaking(languageOf(*this));
    const auto number = readNumber(withoutUnit(text), m_spec.decimals, m_locale);
    if (!number)
        return tr("Enter a number such as %1.").arg(writeNumber(1234, m_spec.decimals, m_locale));
    if (number->decimals > m_spec.decimals) {
        return m_spec.decimals == 0
            ? tr("Enter a whole number.")
            : tr("Enter a number in steps of %1.")
                  .arg(writeNumber(std::pow(10, -m_spec.decimals), m_spec.decimals, m_locale));
    }
    if (number->value >= m_spec.min && number->value <= m_spec.max)
        return {};
    const auto words = [this](double limit) {
        return m_locale.toString(limit, 'f', QLocale::FloatingPointShortest);
    };
    if (std::isinf(m_spec.max))
        return tr("Enter at least %1.").arg(words(m_spec.min));
    if (std::isinf(m_spec.min))
        return tr("Enter at most %1.").arg(words(m_spec.max));
    return tr("Enter a number from %1 to %2.").arg(words(m_spec.min), words(m_spec.max));
}

void NumberField::setValue(std::optional<double> value)
{
    if (!checkThread())
        return;
    const CallScope scope;
    showNumber(ifFinite(value));
    settle(ifFinite(value));
}

void NumberField::onTextChanged()
{
    m_isEntering = !m_isShowingNumber;
    // Text that arrives outside editing, as from `clear()`, is a whole entry.
    if (m_isEntering && !isEditing() && problem().isEmpty())
        settle(value());
    emit valueChanged();
}

void NumberField::settle(std::optional<double> number)
{
    m_isEntering = false;
    m_settled = number;
    if (m_settled)
        TACTUS_EMIT(numberSettled({}));
    TACTUS_EMIT(valueSettled({}));
}

void NumberField::revert()
{
    if (checkThread())
        showNumber(m_settled);
}

void NumberField::showNumber(std::optional<double> number)
{
    const CallScope scope;
    const QScopedValueRollback showing(m_isShowingNumber, true);
    m_isEntering = false;
    setText(number ? writeNumber(*number, m_spec.decimals, m_locale) : QString());
}

template <typename Number>
void NumberField::showSource(Number number)
{
    m_settled = ifFinite(number);
    if (m_isEntering && isEditing())
        return;
    showNumber(m_settled);
    if (isEditing())
        selectAll();
}

void NumberField::bindValue(Source<double> source)
{
    if (!source.isEmpty())
        bindOptionalValue({});
    m_needsNumber = !source.isEmpty();
    bindInput(&NumberField::showSource<double>, std::move(source), &NumberField::settledOrNaN,
              &NumberField::numberSettled);
}

void NumberField::bindOptionalValue(Source<std::optional<double>> source)
{
    if (!source.isEmpty())
        bindValue({});
    bindInput(&NumberField::showSource<std::optional<double>>, std::move(source),
              &NumberField::settled, &NumberField::valueSettled);
}

void NumberField::finishEntry()
{
    if (!m_isEntering)
        return;
    const CallScope scope;
    // An entry that was cut short, by a page that closed or a dialog that opened, may lack its last
    // digits.
    const EventSystem *events = EventSystem::of(*this);
    if (!canAct() || (events && isDrawnBehind(*this, events->frontScope()))) {
        revert();
    } else if (!problem().isEmpty()) {
        markProblem();
    } else if (const std::optional<double> number = value()) {
        setValue(number);
        TACTUS_EMIT(valueEdited(*number));
    } else {
        setValue(std::nullopt);
    }
}

void NumberField::markProblem()
{
    if (!isEditing())
        setInvalid(!problem().isEmpty());
}

QString NumberField::filterTyped(const QString &typed)
{
    // Typing the number that is shown counts too, since that may be a rounded one.
    m_isEntering |= isEditing();
    // Direction marks, and ordinary spaces between Arabic digits, would show the digits in another
    // order than they are read in.
    QString shown = withLocalDigits(typed, m_locale);
    shown.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    for (QChar &character : shown) {
        if (character.isSpace())
            character = QChar::Nbsp;
    }
    return shown;
}

void NumberField::onKey(KeyEvent &event)
{
    if (isCancelKey(event.key))
        revert();
    TextField::onKey(event);
}

void NumberField::onContextChanged()
{
    // The same text can mean another number in the new locale, so an unfinished entry is dropped.
    if (assign(m_locale, localeOf(*this)))
        revert();
    TextField::onContextChanged();
}

Semantics NumberField::describe() const
{
    Semantics meaning = TextField::describe();
    if (const QString unit = m_spec.unit.toString(); !unit.isEmpty() && !text().isEmpty())
        meaning.value = withoutUnit(text()) + ' ' + unit;
    return meaning;
}

} // namespace tactus
