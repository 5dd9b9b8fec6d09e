#include <tactus/widgets/forms/time_field.h>

#include <tactus/core/locale_formats.h>
#include <tactus/widgets/forms/date_text.h>
#include <tactus/widgets/forms/node_locale.h>
#include <tactus/widgets/forms/wheel_panel.h>
#include <tactus/widgets/pages/popup.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace tactus {
namespace {

QString timeText(QTime time)
{
    const QLocale locale = currentLocale();
    return locale.toString(time, hourAndMinuteFormat(locale));
}

/// The wheels for the hour, the minute, and the morning or afternoon.
class TimeWheels : public WheelPanel {
public:
    explicit TimeWheels(const TimeSpec &spec)
        : m_spec(spec),
          m_step(std::clamp(spec.minuteStep, 1, 60)),
          m_periodBefore(addWheel(LAZY(TimeField::tr("Morning or afternoon")))),
          m_hour(addWheel(LAZY(TimeField::tr("Hour")))),
          m_minute(addWheel(LAZY(TimeField::tr("Minute")))),
          m_periodAfter(addWheel(LAZY(TimeField::tr("Morning or afternoon"))))
    {
        // The hour is to the left of the minute in every language.
        wheels().setLayoutDirection(Qt::LeftToRight);
        m_hour.setWraps(true);
        m_minute.setItems(59 / m_step + 1, [this](int index) {
            return currentLocale().toString(QTime(0, index * m_step), u"mm");
        });
        m_minute.setWraps(m_minute.count() > 4);
        for (WheelPicker *period : {&m_periodBefore, &m_periodAfter})
            period->setItems(
                {[] { return currentLocale().amText(); }, [] { return currentLocale().pmText(); }});
        connect(&m_hour, &WheelPicker::chosen, this, &TimeWheels::followHour);
        for (WheelPicker *wheel : {&m_periodBefore, &m_minute, &m_periodAfter})
            connect(wheel, &WheelPicker::chosen, this, [this] { setTime(shownTime()); });
    }

    QTime time() const { return m_time; }
    void select() { m_hour.select(); }

    /// Turns the wheels to the nearest time that can be chosen. `time()` is null if there is none.
    void setTime(QTime wanted)
    {
        m_time = {};
        for (int hour = 0; hour < 24; ++hour) {
            for (int minute = 0; minute < 60; minute += m_step) {
                const QTime time(hour, minute);
                if (m_spec.allows(time)
                    && (m_time.isNull()
                        || std::abs(time.secsTo(wanted)) < std::abs(m_time.secsTo(wanted))))
                    m_time = time;
            }
        }
        m_hour.setCurrentIndex(m_time.hour() % std::max(1, m_hour.count()));
        m_minute.setCurrentIndex(m_time.minute() / m_step);
        m_periodBefore.setCurrentIndex(m_time.hour() / 12);
        m_periodAfter.setCurrentIndex(m_time.hour() / 12);
    }

private:
    QTime shownTime() const
    {
        const WheelPicker &period = m_periodBefore.isVisible() ? m_periodBefore : m_periodAfter;
        return {m_hour.currentIndex() + (period.isVisible() ? 12 * period.currentIndex() : 0),
                m_minute.currentIndex() * m_step};
    }

    /// Changes to the other half of the day if only that has the hour, as from 11 to 12 in a shop.
    void followHour()
    {
        const QTime shown = shownTime();
        const QTime other = shown.addSecs(12 * 3600);
        setTime(shown);
        if (m_hour.count() == 12 && m_time.hour() != shown.hour() && m_spec.allows(other))
            setTime(other);
    }

    void onContextChanged() override
    {
        const Language::Scope speaking(languageOf(*this));
        const bool hasPeriod = hasTwelveHours();
        const bool isOnLeft = isPeriodBeforeHour() != (layoutDirection() == Qt::RightToLeft);
        m_periodBefore.setVisible(hasPeriod && isOnLeft);
        m_periodAfter.setVisible(hasPeriod && !isOnLeft);
        if (m_hour.count() == (hasPeriod ? 12 : 24))
            return;
        m_hour.setItems(hasPeriod ? 12 : 24, [hasPeriod](int hour) {
            return hasPeriod ? currentLocale().toString(hour == 0 ? 12 : hour)
                             : currentLocale().toString(QTime(hour, 0), u"HH");
        });
        setTime(m_time);
    }

    TimeSpec m_spec;
    int m_step;
    QTime m_time;
    WheelPicker &m_periodBefore;
    WheelPicker &m_hour;
    WheelPicker &m_minute;
    WheelPicker &m_periodAfter;
};

} // namespace

bool TimeSpec::allows(QTime time) const
{
    const QTime last = max.isValid() ? max : TimeSpec().max;
    return time.isValid()
        && (min <= last ? time >= min && time <= last : time >= min || time <= last);
}

TimeField::TimeField(TimeSpec spec) : PopupField("schedule"), m_spec(spec) { }

void TimeField::setSpec(TimeSpec spec)
{
    if (!checkThread())
        return;
    const CallScope scope;
    m_spec = spec;
    close();
    showTime();
}

void TimeField::setTime(QTime time)
{
    if (!assign(m_time, time))
        return;
    const CallScope scope;
    showTime();
    TACTUS_EMIT(timeChanged(time));
}

void TimeField::bindTime(Source<QTime> source)
{
    bindInput(&TimeField::setTime, std::move(source), &TimeField::time, &TimeField::timeChanged);
}

void TimeField::showTime()
{
    const Text words = [time = m_time] { return timeText(time); };
    showValue(m_time.isValid() ? std::optional(words) : std::nullopt);
}

QString TimeField::problem() const
{
    return isEmpty() || m_spec.allows(m_time) ? QString() : tr("Choose another time.");
}

Popup *TimeField::openPopup()
{
    auto &popup = Overlay::create<Popup>(*this);
    auto &wheels = popup.view().setContent<TimeWheels>(m_spec);
    wheels.setTime(isEmpty() ? m_spec.opensAt : m_time);
    wheels.select();
    connect(&wheels, &WheelPanel::confirmed, this, [this, &popup, &wheels] {
        const QTime time = popup.isOpen() ? wheels.time() : QTime();
        popup.close();
        if (time.isValid()) {
            setTime(time);
            TACTUS_EMIT(chosen(time));
        }
    });
    return &popup;
}

QStringList TimeField::widestValues() const
{
    return {timeText({10, 0}), timeText({22, 0}), timeText(m_time)};
}

} // namespace tactus
