#include <tactus/widgets/forms/calendar.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/forms/date_field.h>
#include <tactus/widgets/forms/date_text.h>
#include <tactus/widgets/forms/day_grid.h>
#include <tactus/widgets/forms/node_locale.h>
#include <tactus/widgets/forms/wheel_panel.h>

namespace tactus {
namespace {

/// Left and Right skip at most this many days that are not available.
constexpr int kLongestSkip = 366;

QDate firstOfMonth(QDate date)
{
    return date.addDays(1 - date.day());
}

} // namespace

Calendar::Calendar(DateSpec spec, Mode mode)
    : KeyHandler(this),
      m_mode(mode),
      m_previous(addArrow(LAZY(tr("Previous month")), -1)),
      m_title(addPart<Button>({}, Text(), "calendar/title")),
      m_next(addArrow(LAZY(tr("Next month")), 1)),
      m_days(addPart<DayGrid>()),
      m_wheels(addPart<WheelPanel>()),
      m_monthWheel(m_wheels.addWheel(LAZY(tr("Month")))),
      m_yearWheel(m_wheels.addWheel(LAZY(tr("Year"))))
{
    m_monthWheel.setItems(12,
                          [](int index) { return currentLocale().standaloneMonthName(index + 1); });
    m_monthWheel.setWraps(true);
    for (const WheelPicker *wheel : {&m_monthWheel, &m_yearWheel}) {
        connect(wheel, &WheelPicker::chosen, this, [this] {
            showMonth({m_spec.limits().first.year() + m_yearWheel.currentIndex(),
                       m_monthWheel.currentIndex() + 1, 1});
        });
    }
    connect(&m_wheels, &WheelPanel::confirmed, this, [this] { showWheels(false); });
    m_title.onClick(this, [this] { showWheels(!m_wheels.isVisible()); });
    connect(&m_days, &DayGrid::picked, this, &Calendar::pick);
    setSpec(std::move(spec));
    showWheels(m_spec.asksYearFirst);
}

Button &Calendar::addArrow(const Text &name, int months)
{
    auto &arrow = addPart<Button>({.accessibleName = name}, Text(), "calendar/arrow");
    arrow.setAutoRepeat(Button::AutoRepeat{.interval = 200ms});
    return arrow.onClick(this, [this, months] { showMonth(m_month.addMonths(months)); });
}

void Calendar::setSpec(DateSpec spec)
{
    if (!checkThread())
        return;
    const CallScope scope;
    m_spec = std::move(spec);
    showChosen();
    const auto [first, last] = m_spec.limits();
    m_yearWheel.setItems(std::max(1, last.year() - first.year() + 1), [from = first](int index) {
        return currentLocale().toString(from.addYears(index), u"yyyy");
    });
    showMonth(m_month.isValid() ? m_month : openingDate());
}

void Calendar::setRange(DateRange range)
{
    if (!checkThread())
        return;
    const CallScope scope;
    const bool differs = assign(m_range, range.isValid() ? range : DateRange());
    showChosen();
    // The month that the last user looked at may give away their date of birth.
    if (isEmpty())
        showWheels(m_spec.asksYearFirst);
    if (differs || isEmpty())
        showMonth(isEmpty() ? openingDate() : date());
    if (differs)
        TACTUS_EMIT(changed());
}

QString Calendar::problem() const
{
    if (isEditing())
        return tr("Choose the last day.");
    if (isEmpty())
        return {};
    if (m_mode == Mode::Range)
        return m_spec.allows(m_range) ? QString() : DateRangeField::tr("Choose other dates.");
    return m_spec.allows(date()) ? QString() : DateField::tr("Choose another date.");
}

/// Forgets a range that is half chosen, and marks the last whole one.
void Calendar::showChosen()
{
    m_start = {};
    m_days.setMarked(m_range);
    repaint();
    TACTUS_EMIT(problemChanged());
}

void Calendar::bindDate(Source<QDate> source)
{
    bindInput(&Calendar::setDate, std::move(source), &Calendar::date, &Calendar::changed);
}

void Calendar::bindRange(Source<DateRange> source)
{
    bindInput(&Calendar::setRange, std::move(source), &Calendar::range, &Calendar::changed);
}

void Calendar::showMonth(QDate date)
{
    if (!checkThread() || !date.isValid())
        return;
    const CallScope scope;
    const auto [first, last] = m_spec.limits();
    const QDate month = firstOfMonth(std::max(first, std::min(date, last)));
    const bool differs = std::exchange(m_month, month) != month;
    const int selectedDay = m_days.selectedDay();
    m_days.setMonth(month);
    followAvailability();
    m_title.setText([month] { return monthText(month); });
    const bool wasOnArrow = m_previous.isSelected() || m_next.isSelected();
    m_previous.setInteractable(month > first);
    m_next.setInteractable(month.addMonths(1) <= last);
    if (wasOnArrow && !m_previous.isSelected() && !m_next.isSelected())
        m_title.select();
    m_monthWheel.setCurrentIndex(month.month() - 1);
    m_yearWheel.setCurrentIndex(month.year() - first.year());
    if (selectedDay > 0)
        m_days.selectNear(selectedDay);
    if (differs)
        TACTUS_EMIT(monthChanged(month));
}

void Calendar::followAvailability()
{
    m_days.bindSetter(&DayGrid::setAvailableDays, [this] {
        quint32 days = 0;
        for (int day = 0; day < m_month.daysInMonth(); ++day)
            days |= quint32(m_spec.allows(m_month.addDays(day))) << day;
        return days;
    });
}

void Calendar::showWheels(bool shows)
{
    if (shows == m_wheels.isVisible() && shows != m_days.isVisible())
        return;
    const bool hadSelection = m_monthWheel.isSelected() || m_yearWheel.isSelected();
    m_monthWheel.finishTurning();
    m_yearWheel.finishTurning();
    m_wheels.setVisible(shows);
    m_days.setVisible(!shows);
    m_title.setIcon(shows ? "expand_less" : "expand_more");
    // The days take the place of the OK button, so the second half of a double tap would hit one.
    if (EventSystem *events = EventSystem::of(*this); events && !shows && !isNewlyShown()) {
        events->guardTaps(m_days);
        if (hadSelection || !events->selected())
            select();
    }
}

void Calendar::select()
{
    const QDate wanted = isEmpty() ? today() : date();
    if (m_wheels.isVisible())
        m_yearWheel.select();
    else
        m_days.selectNear(firstOfMonth(wanted) == m_month ? wanted.day() : 1);
}

void Calendar::pick(QDate date)
{
    const DateRange range{m_mode == Mode::Range ? m_start : date, date};
    if (!m_spec.allows(date))
        return;
    if (m_mode == Mode::Range && !m_spec.allows(range)) {
        m_start = date;
        m_days.setMarked({date, date});
        TACTUS_EMIT(problemChanged());
        return;
    }
    const bool differs = std::exchange(m_range, range) != range;
    showChosen();
    if (differs)
        TACTUS_EMIT(changed());
    TACTUS_EMIT(chosen());
}

bool Calendar::selectBeyond(QDate from, int way)
{
    for (int distance = 1; distance <= kLongestSkip; ++distance) {
        if (const QDate date = from.addDays(qint64(distance) * way); m_spec.allows(date)) {
            showMonth(date);
            m_days.selectNear(date.day());
            return true;
        }
    }
    return false;
}

void Calendar::onKey(KeyEvent &event)
{
    const int day = m_days.selectedDay();
    const bool isSideways = event.key == Qt::Key_Left || event.key == Qt::Key_Right;
    if (isSideways && day > 0 && EventSystem::of(*this)->highlights().selection) {
        const bool goesOn = (event.key == Qt::Key_Right) != (layoutDirection() == Qt::RightToLeft);
        event.used = selectBeyond(m_month.addDays(day - 1), goesOn ? 1 : -1);
    }
    if (event.key != Qt::Key_PageUp && event.key != Qt::Key_PageDown)
        return;
    event.use();
    const int months = event.modifiers & Qt::ShiftModifier ? 12 : 1;
    showMonth(m_month.addMonths(event.key == Qt::Key_PageDown ? months : -months));
}

void Calendar::onContextChanged()
{
    const bool isMirrored = layoutDirection() == Qt::RightToLeft;
    m_previous.setIcon(isMirrored ? "chevron_right" : "chevron_left");
    m_next.setIcon(isMirrored ? "chevron_left" : "chevron_right");
    // Reversing the row puts the year first without moving any node.
    const Language::Scope speaking(languageOf(*this));
    m_wheels.wheels().setLayoutDirection(isMirrored != isYearBeforeMonth() ? Qt::RightToLeft
                                                                           : Qt::LeftToRight);
}

qreal Calendar::headerHeight(qreal width) const
{
    const QSizeF arrow = m_next.preferredSize();
    return std::max(arrow.height(),
                    m_title.preferredSize(std::max(0.0, width - 2 * arrow.width())).height());
}

bool Calendar::hasRoomBeside(qreal width) const
{
    return width >= m_days.preferredSize().width() + 2 * m_next.preferredSize().width();
}

QSizeF Calendar::measure(qreal maxWidth) const
{
    const QSizeF days = m_days.preferredSize(maxWidth);
    return {days.width(), headerHeight(days.width()) + days.height()};
}

qreal Calendar::measureSlack(qreal maxWidth) const
{
    const qreal header = hasRoomBeside(maxWidth) ? 0 : headerHeight(maxWidth);
    return std::max(0.0, measure(maxWidth).height() - header - m_days.lowHeight());
}

void Calendar::arrange()
{
    const QSizeF arrow = m_next.preferredSize();
    const qreal width = rect().width();
    QRectF body = rect();
    if (body.height() < measure(width).height() && hasRoomBeside(width)) {
        const qreal side = std::min(width - m_days.preferredSize().width(), 3 * arrow.width());
        const qreal title = m_title.preferredSize(side).height();
        place(m_title, {0, 0, side, title});
        place(m_previous, {0, title, side / 2, arrow.height()});
        place(m_next, {side / 2, title, side / 2, arrow.height()});
        body.setLeft(side);
    } else {
        const qreal height = headerHeight(width);
        place(m_previous, {0, 0, arrow.width(), height});
        place(m_title, {arrow.width(), 0, std::max(0.0, width - 2 * arrow.width()), height});
        place(m_next, {width - arrow.width(), 0, arrow.width(), height});
        body.setTop(std::min(height, body.bottom()));
    }
    place(m_days, body);
    place(m_wheels, body);
}

Semantics Calendar::describe() const
{
    Semantics meaning{QAccessible::Grouping, tr("Calendar"), shortDateText(date())};
    if (m_range.first != m_range.last)
        meaning.value = rangeText(m_range);
    return meaning;
}

} // namespace tactus
