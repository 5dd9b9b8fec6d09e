#include <tactus/widgets/forms/date_field.h>

#include <tactus/widgets/forms/calendar.h>
#include <tactus/widgets/forms/date_text.h>
#include <tactus/widgets/pages/popup.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace tactus {
namespace {

QDate widestDate()
{
    return {2028, 12, 28};
}

/// Opens a calendar beside `field`, and passes the user's choice to `choose` once it has closed.
Popup *openCalendar(PopupField &field, DateSpec spec, Calendar::Mode mode, DateRange current,
                    const std::function<void(DateRange)> &choose)
{
    spec.asksYearFirst &= !current.isValid();
    auto &popup = Overlay::create<Popup>(field);
    auto &calendar = popup.view().setContent<Calendar>(std::move(spec), mode);
    calendar.setRange(current);
    calendar.select();
    QObject::connect(&calendar, &Calendar::chosen, &field, [&popup, &calendar, choose] {
        const DateRange range = calendar.range();
        if (popup.isOpen()) {
            popup.close();
            choose(range);
        }
    });
    return &popup;
}

} // namespace

DateField::DateField(DateSpec spec) : PopupField("calendar_today"), m_spec(std::move(spec)) { }

void DateField::setSpec(DateSpec spec)
{
    if (!checkThread())
        return;
    const CallScope scope;
    m_spec = std::move(spec);
    close();
    showDate();
}

void DateField::setDate(QDate date)
{
    if (!assign(m_date, date))
        return;
    const CallScope scope;
    showDate();
    TACTUS_EMIT(dateChanged(date));
}

void DateField::bindDate(Source<QDate> source)
{
    bindInput(&DateField::setDate, std::move(source), &DateField::date, &DateField::dateChanged);
}

void DateField::showDate()
{
    const Text words = [date = m_date] { return shortDateText(date); };
    showValue(m_date.isValid() ? std::optional(words) : std::nullopt);
}

QString DateField::problem() const
{
    return isEmpty() || m_spec.allows(m_date) ? QString() : tr("Choose another date.");
}

Popup *DateField::openPopup()
{
    return openCalendar(*this, m_spec, Calendar::Mode::Date, {m_date, m_date},
                        [this](DateRange range) {
                            setDate(range.first);
                            TACTUS_EMIT(chosen(range.first));
                        });
}

QStringList DateField::widestValues() const
{
    return {shortDateText(widestDate()), shortDateText(m_date)};
}

DateRangeField::DateRangeField(DateSpec spec)
    : PopupField("date_range"), m_spec(std::move(spec)) { }

void DateRangeField::setSpec(DateSpec spec)
{
    if (!checkThread())
        return;
    const CallScope scope;
    m_spec = std::move(spec);
    close();
    showRange();
}

void DateRangeField::setRange(DateRange range)
{
    if (!assign(m_range, range.isValid() ? range : DateRange()))
        return;
    const CallScope scope;
    showRange();
    TACTUS_EMIT(rangeChanged(m_range));
}

void DateRangeField::bindRange(Source<DateRange> source)
{
    bindInput(&DateRangeField::setRange, std::move(source), &DateRangeField::range,
              &DateRangeField::rangeChanged);
}

void DateRangeField::showRange()
{
    const Text words = [range = m_range] { return rangeText(range); };
    showValue(m_range.isValid() ? std::optional(words) : std::nullopt);
}

QString DateRangeField::problem() const
{
    return isEmpty() || m_spec.allows(m_range) ? QString() : tr("Choose other dates.");
}

Popup *DateRangeField::openPopup()
{
    return openCalendar(*this, m_spec, Calendar::Mode::Range, m_range, [this](DateRange range) {
        setRange(range);
        TACTUS_EMIT(chosen(range));
    });
}

QStringList DateRangeField::widestValues() const
{
    return {rangeText({widestDate(), widestDate()}), rangeText(m_range)};
}

} // namespace tactus
