#include <tactus/widgets/forms/day_grid.h>

#include <tactus/core/language.h>
#include <tactus/events/event_system.h>
#include <tactus/widgets/clickable.h>

namespace tactus {
namespace {

constexpr int kWeekdays = 7;
constexpr int kMostWeeks = 6;
constexpr int kMostDays = 31;
/// This keeps neighbouring numbers apart when the text is large.
constexpr qreal kDayEms = 2;

} // namespace

class DayGrid::Day : public Clickable {
public:
    Day(DayGrid &grid, int number) : Clickable("calendar/day", {}), m_grid(grid), m_number(number)
    {
    }

    void refresh()
    {
        showChecked(date() == m_grid.m_marked.first || date() == m_grid.m_marked.last);
        repaint();
    }

private:
    QDate date() const { return m_grid.m_month.addDays(m_number - 1); }
    bool isMarked() const
    {
        const DateRange &marked = m_grid.m_marked;
        return marked.isValid() && date() >= marked.first && date() <= marked.last;
    }

    void activate() override { emit m_grid.picked(date()); }
    QSizeF minimumSize() const override { return {0, 0}; }

    void paint(Painter &painter) const override
    {
        const Style current = look(face());
        const QRectF inner = rect().marginsRemoved(current.padding);
        if (const auto [first, last] = m_grid.m_marked; isMarked() && first != last) {
            const qreal left = date() == first ? inner.center().x() : 0;
            const qreal right = date() == last ? inner.center().x() : rect().width();
            painter.box(mirrored({left, inner.top(), right - left, inner.height()}),
                        style("calendar/range"));
        }
        painter.box(inner, current);
        if (date() == today())
            painter.box(inner, look("calendar/today"));
        painter.text(rect(), currentLocale().toString(m_number), current.text);
    }

    Semantics describe() const override
    {
        Semantics meaning = Clickable::describe();
        meaning.name = currentLocale().toString(date());
        meaning.value = date() == today() ? DayGrid::tr("Today") : QString();
        meaning.state.selectable = true;
        meaning.state.selected = isMarked();
        return meaning;
    }

    DayGrid &m_grid;
    int m_number;
};

DayGrid::DayGrid()
{
    for (int number = 1; number <= kMostDays; ++number)
        m_days.push_back(&addPart<Day>({}, *this, number));
}

void DayGrid::setMonth(QDate month)
{
    if (!assign(m_month, month))
        return;
    // A finger that is down would otherwise choose a day of the new month.
    if (EventSystem *events = EventSystem::of(*this))
        events->cancelPointers(*this);
    for (int number = 1; Day * day : m_days) {
        day->setVisible(number++ <= month.daysInMonth());
        day->refresh();
        day->finishTransition();
    }
    rearrange();
}

void DayGrid::setAvailableDays(quint32 days)
{
    for (Day *day : m_days) {
        day->setInteractable(days & 1);
        day->finishTransition();
        days >>= 1;
    }
}

void DayGrid::setMarked(const DateRange &range)
{
    if (assign(m_marked, range))
        std::ranges::for_each(m_days, &Day::refresh);
}

int DayGrid::selectedDay() const
{
    const auto found = std::ranges::find_if(m_days, &Day::isSelected);
    return found == m_days.end() ? 0 : int(found - m_days.begin()) + 1;
}

void DayGrid::selectNear(int day)
{
    for (int distance = 0; distance < kMostDays; ++distance) {
        for (const int near : {day + distance, day - distance}) {
            if (near >= 1 && near <= kMostDays && m_days[size_t(near - 1)]->canAct()) {
                m_days[size_t(near - 1)]->select();
                return;
            }
        }
    }
}

QSizeF DayGrid::daySize() const
{
    const Style &day = style("calendar/day");
    return day.sizeFor(QSizeF(kDayEms, kDayEms) * day.text.font.spec().size);
}

qreal DayGrid::namesHeight() const
{
    const Style &name = style("calendar/weekday");
    return name.sizeFor(QSizeF(0, name.text.linePitch())).height();
}

qreal DayGrid::lowHeight() const
{
    const Style &day = style("calendar/day");
    const qreal text = std::ceil(day.text.linePitch());
    return namesHeight() + std::max((kMostWeeks - 1) * day.minSize.height(), kMostWeeks * text);
}

QSizeF DayGrid::measure(qreal maxWidth) const
{
    return {std::min(maxWidth, kWeekdays * daySize().width()),
            namesHeight() + kMostWeeks * daySize().height()};
}

void DayGrid::arrange()
{
    const int lead = (m_month.dayOfWeek() - currentLocale().firstDayOfWeek() + 7) % kWeekdays;
    const qreal room = std::max(0.0, rect().height() - namesHeight());
    // With enough room every month has the same rows. With less, only its own weeks share it.
    const int ownWeeks = (lead + m_month.daysInMonth() + kWeekdays - 1) / kWeekdays;
    const int weeks = room >= kMostWeeks * daySize().height() ? kMostWeeks : std::max(1, ownWeeks);
    const qreal height = std::floor(room / weeks);
    for (int cell = lead; Day * day : m_days) {
        const auto [week, column] = std::div(cell++, kWeekdays);
        place(*day,
              {edgeOf(column), namesHeight() + week * height, edgeOf(column + 1) - edgeOf(column),
               height});
    }
}

void DayGrid::paint(Painter &painter) const
{
    const QLocale locale = currentLocale();
    const Style &look = style("calendar/weekday");
    QLocale::FormatType length = QLocale::ShortFormat;
    for (int weekday = 1; weekday <= kWeekdays; ++weekday) {
        if (look.sizeFor(locale.standaloneDayName(weekday, length)).width() >= edgeOf(1))
            length = QLocale::NarrowFormat;
    }
    for (int column = 0; column < kWeekdays; ++column) {
        const int weekday = (locale.firstDayOfWeek() - 1 + column) % kWeekdays + 1;
        painter.text(mirrored({edgeOf(column), 0, edgeOf(1), namesHeight()}),
                     locale.standaloneDayName(weekday, length), look);
    }
}

} // namespace tactus
