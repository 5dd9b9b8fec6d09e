#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QLocale>

namespace tactus {

/// Says which numbers a NumberField accepts.
struct NumberSpec {
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    int decimals = 0; ///< The most decimal places, from 0 to 9.
    Text unit{}; ///< This is shown after the number.
};

/// A field for a number, with a sign, limits, decimal places and a unit.
///
/// The field shows every character that is typed, pasted or scanned, and reads the text as a whole.
/// It never drops a character, rounds an entry or clamps it. Text that is not an acceptable number
/// has no `value()`, shows the error look, and is never written to a bound property.
class TACTUS_EXPORT NumberField : public TextField {
    Q_OBJECT
    Q_PROPERTY(double value READ valueOrNaN WRITE setValue NOTIFY valueChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY valueChanged)

public:
    explicit NumberField(NumberSpec spec = {});

    const NumberSpec &spec() const { return m_spec; }
    void setSpec(NumberSpec spec);

    /// The number that the field shows. There is none if the field is empty or has a `problem()`.
    std::optional<double> value() const;
    /// Shows a number, rounded to the spec's places, even if it is outside the limits. NaN and
    /// std::nullopt empty the field.
    void setValue(std::optional<double> value);
    /// Binds the value both ways. The source is written when the user finishes an acceptable entry,
    /// and does not disturb one that is under way. Emptying the field is then a `problem()`.
    void bindValue(Source<double> source);
    /// Like `bindValue`, for a number that may be left out.
    void bindOptionalValue(Source<std::optional<double>> source);
    /// Drops an entry that has not been accepted, as Escape does.
    void revert();

    /// Returns a message that tells the user what is wrong with the text, or an empty string.
    QString problem() const;

signals:
    /// Emitted whenever `value()` or `problem()` may have changed, which includes each keystroke.
    void valueChanged();
    /// Emitted when the user finishes an acceptable entry, with Enter or by leaving the field.
    void valueEdited(double value);
    /// These tell a binding to write. The second is also emitted when the field has been emptied.
    void numberSettled(QPrivateSignal);
    void valueSettled(QPrivateSignal);

protected:
    QString filterTyped(const QString &typed) override;
    Semantics describe() const override;
    void onContextChanged() override;
    void onKey(KeyEvent &event) override;

private:
    class Validator;

    double valueOrNaN() const { return value().value_or(qQNaN()); }
    std::optional<double> settled() const { return m_settled; }
    double settledOrNaN() const { return m_settled.value_or(qQNaN()); }
    QString withoutUnit(const QString &text) const;
    QString problemWith(const QString &text) const;
    void showNumber(std::optional<double> number);
    /// Takes a bound source's number, without disturbing an entry that is under way.
    template <typename Number>
    void showSource(Number number);
    void onTextChanged();
    void settle(std::optional<double> number);
    void finishEntry();
    void markProblem();

    NumberSpec m_spec;
    QLocale m_locale;
    std::optional<double> m_settled; // The last number that was set, or entered and finished.
    bool m_isEntering = false; // The user has changed the text, and it has not been accepted yet.
    bool m_isShowingNumber = false;
    bool m_needsNumber = false;
};

} // namespace tactus
