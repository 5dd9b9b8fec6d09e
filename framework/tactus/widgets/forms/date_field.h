#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/forms/dates.h>
#include <tactus/widgets/pages/popup_field.h>

namespace tactus {

/// Shows a date as the window's language writes it, and opens a Calendar in which to choose one.
class TACTUS_EXPORT DateField : public PopupField {
    Q_OBJECT
    Q_PROPERTY(QDate date READ date WRITE setDate NOTIFY dateChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY textChanged)

public:
    explicit DateField(DateSpec spec = {});

    const DateSpec &spec() const { return m_spec; }
    /// Closes the calendar. The date stays, even if the new spec forbids it.
    void setSpec(DateSpec spec);

    /// The date, which is null while the field is empty.
    QDate date() const { return m_date; }
    void setDate(QDate date);
    void bindDate(Source<QDate> source);
    /// Returns a message for the user if the spec forbids the date, or else an empty string.
    QString problem() const;

signals:
    /// Emitted for every change, whether the user or the program made it.
    void dateChanged(QDate date);
    /// Emitted when the user chooses a date, even if it is the same as before.
    void chosen(QDate date);

protected:
    Popup *openPopup() override;
    QStringList widestValues() const override;

private:
    void showDate();

    DateSpec m_spec;
    QDate m_date;
};

/// Shows a range of dates, and opens a Calendar in which to tap its first and last day.
class TACTUS_EXPORT DateRangeField : public PopupField {
    Q_OBJECT
    Q_PROPERTY(tactus::DateRange range READ range WRITE setRange NOTIFY rangeChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY textChanged)

public:
    explicit DateRangeField(DateSpec spec = {});

    const DateSpec &spec() const { return m_spec; }
    /// Closes the calendar. The range stays, even if the new spec forbids it.
    void setSpec(DateSpec spec);

    DateRange range() const { return m_range; }
    /// Sets the range. One that is not valid empties the field.
    void setRange(DateRange range);
    void bindRange(Source<DateRange> source);
    /// Returns a message for the user if the spec forbids the range, or else an empty string.
    QString problem() const;

signals:
    /// Emitted for every change, whether the user or the program made it.
    void rangeChanged(tactus::DateRange range);
    /// Emitted when the user has chosen both ends.
    void chosen(tactus::DateRange range);

protected:
    Popup *openPopup() override;
    QStringList widestValues() const override;

private:
    void showRange();

    DateSpec m_spec;
    DateRange m_range;
};

} // namespace tactus
