#pragma once

#include <tactus/core/export.h>
#include <tactus/events/handlers.h>
#include <tactus/widgets/forms/dates.h>

namespace tactus {

class Button;
class DayGrid;
class WheelPanel;
class WheelPicker;

/// Shows a month, in which the user chooses a date or a range of dates. Its names, digits and first
/// weekday follow the window's language. Tapping the title shows wheels for the month and the year.
///
/// The spec limits only what the user can choose. A date that the program sets is kept as it is.
class TACTUS_EXPORT Calendar : public Node, private KeyHandler {
    Q_OBJECT
    Q_PROPERTY(QDate date READ date WRITE setDate NOTIFY changed)
    Q_PROPERTY(tactus::DateRange range READ range WRITE setRange NOTIFY changed)
    Q_PROPERTY(QDate month READ month WRITE showMonth NOTIFY monthChanged)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(bool editing READ isEditing NOTIFY problemChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)

public:
    enum class Mode : quint8 {
        Date,
        /// The first tap starts a range, and the second ends it. A second tap that would make a
        /// range that the spec forbids starts again from that day.
        Range,
    };

    explicit Calendar(DateSpec spec = {}, Mode mode = Mode::Date);

    const DateSpec &spec() const { return m_spec; }
    void setSpec(DateSpec spec);

    bool isEmpty() const { return !m_range.isValid(); }
    /// The chosen date, or the first of the range. It is null if there is none.
    QDate date() const { return m_range.first; }
    /// Chooses a date, and shows its month.
    void setDate(QDate date) { setRange({date, date}); }
    void bindDate(Source<QDate> source);
    /// The chosen range. It changes only once the user has tapped both ends.
    DateRange range() const { return m_range; }
    /// Chooses a range in place of any that is half chosen, and shows its first month. A range that
    /// is not valid chooses nothing, and the calendar then looks as it did when it was new.
    void setRange(DateRange range);
    void bindRange(Source<DateRange> source);

    /// Whether the user has tapped one end of a range, and has yet to tap the other.
    bool isEditing() const { return m_start.isValid(); }
    /// Returns a message for the user if a range is half chosen, or if the spec forbids what is
    /// chosen. Otherwise it returns an empty string.
    QString problem() const;

    /// The first day of the month that is shown.
    QDate month() const { return m_month; }
    /// Shows the month of `date`, or the nearest one within the limits.
    void showMonth(QDate date);
    /// Moves the keyboard selection to the chosen day, or else to today.
    void select();

signals:
    /// Emitted for every change of the date or range, whether the user or the program made it.
    void changed();
    /// Emitted when the user chooses a date or a whole range, even if it is the same as before.
    void chosen();
    void monthChanged(QDate month);
    /// Emitted whenever `problem()` or `isEditing()` may have changed.
    void problemChanged();

protected:
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override;
    void arrange() override;
    Semantics describe() const override;
    void onContextChanged() override;
    void onDeactivated() override { showChosen(); }

private:
    Button &addArrow(const Text &name, int months);
    void showWheels(bool shows);
    void showChosen();
    void followAvailability();
    void pick(QDate date);
    QDate openingDate() const { return m_spec.opensAt.isValid() ? m_spec.opensAt : today(); }
    /// Selects the nearest available day after or before `from`. Returns false if there is none.
    bool selectBeyond(QDate from, int way);
    void onKey(KeyEvent &event) override;
    qreal headerHeight(qreal width) const;
    /// Whether the header can move beside the days, to save height.
    bool hasRoomBeside(qreal width) const;

    DateSpec m_spec;
    Mode m_mode;
    DateRange m_range;
    QDate m_start; // The first end of a range, while the user has yet to tap the other.
    QDate m_month;
    Button &m_previous;
    Button &m_title;
    Button &m_next;
    DayGrid &m_days;
    WheelPanel &m_wheels;
    WheelPicker &m_monthWheel;
    WheelPicker &m_yearWheel;
};

} // namespace tactus
