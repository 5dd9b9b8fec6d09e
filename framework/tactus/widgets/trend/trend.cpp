#include <tactus/widgets/trend/trend.h>

#include <tactus/core/logging.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/scene/scene.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/trend/time_ticks.h>
#include <tactus/widgets/trend/trend_plot.h>

#include <QDateTime>

namespace tactus {
namespace {

/// The theme has the variants "1" to "6" of "trend/series".
constexpr size_t kSeriesColors = 6;

} // namespace

Trend::Trend(Duration span)
    : Selectable("trend"),
      ClickHandler(this),
      ScrollHandler(this),
      KeyHandler(this),
      m_plot(&addPart<TrendPlot>({}, *this)),
      m_legend(&addPart<Row>({}, Space::Tiny)),
      m_liveButton(&addPart<Button>({.visible = false}, LAZY(tr("Live")), "trend/live")),
      m_span(showableSpan(millisecondsOf(span))),
      m_shownSpan(m_span)
{
    m_legend->setWraps(true);
    m_liveButton->setIcon(QStringLiteral("skip_next"));
    m_liveButton->onClick(this, [this] {
        // The button is about to be hidden, so the keys go back to the chart.
        if (m_liveButton->isSelected())
            select();
        showLive();
    });
    listenToFingers();
}

Trend::~Trend()
{
    for (TrendSeries *line : series())
        line->m_trend.clear();
}

TrendSeries &Trend::addSeries(const Text &name)
{
    const std::vector<TrendSeries *> others = series();
    size_t color = 1;
    const auto hasColor = [&](const Node *line) {
        return line->variant() == QString::number(color);
    };
    while (color <= kSeriesColors && std::ranges::any_of(others, hasColor))
        ++color;
    if (color > kSeriesColors)
        color = others.size() % kSeriesColors + 1;

    std::unique_ptr<TrendSeries> line(new TrendSeries(*this, name));
    line->setVariant(QString::number(color));
    return m_legend->adopt(std::move(line));
}

TrendSeries &Trend::addSeries(Source<qreal> source, const Text &name)
{
    TrendSeries &line = addSeries(name);
    line.bindValue(std::move(source));
    return line;
}

std::vector<TrendSeries *> Trend::series() const
{
    std::vector<TrendSeries *> all;
    all.reserve(m_legend->childNodes().size());
    for (Node *child : m_legend->childNodes()) {
        if (auto *line = qobject_cast<TrendSeries *>(child))
            all.push_back(line);
    }
    return all;
}

void Trend::setRange(qreal minimum, qreal maximum)
{
    if (!std::isnormal(maximum - minimum) || maximum < minimum) {
        qCWarning(logGeneral, "The trend \"%s\" cannot range from %g to %g.",
                  qUtf8Printable(objectName()), minimum, maximum);
    } else if (assign(m_fixedRange, std::pair(minimum, maximum))) {
        rearrange();
    }
}

void Trend::setAutomaticRange()
{
    if (assign(m_fixedRange, std::nullopt))
        rearrange();
}

qreal Trend::minimum() const
{
    return m_fixedRange ? m_fixedRange->first : m_plot->axis().range.low;
}

qreal Trend::maximum() const
{
    return m_fixedRange ? m_fixedRange->second : m_plot->axis().range.high;
}

Duration Trend::span() const
{
    return Duration(std::llround(m_span * 1000));
}

void Trend::setSpan(Duration span)
{
    if (assign(m_span, showableSpan(millisecondsOf(span)))) {
        rearrange();
        setView(m_pausedEnd.value_or(kUnbounded), m_span);
    }
}

void Trend::showTimes(qint64 start, qint64 end)
{
    if (checkThread() && isDate(start) && isDate(end))
        setView(qreal(std::max(start, end)), qreal(std::abs(end - start)));
}

void Trend::showLive()
{
    if (!checkThread())
        return;
    callGuarded("showLive", [this] {
        setCursorTime({});
        setView(kUnbounded, m_span);
    });
}

void Trend::setView(qreal end, qreal span)
{
    const bool hasMoved = assign(m_pausedEnd, end < liveEnd() ? std::optional(end) : std::nullopt);
    if (assign(m_shownSpan, showableSpan(span)) || hasMoved) {
        moveOn();
        TACTUS_EMIT(viewChanged());
    }
}

void Trend::setCursorTime(std::optional<qint64> time)
{
    if (assign(m_cursor, time && isDate(*time) ? time : std::nullopt)) {
        rearrange();
        TACTUS_EMIT(cursorMoved());
    }
}

qint64 Trend::now() const
{
    if (m_wallClock)
        return std::clamp(m_wallClock(), -kLatestTime, kLatestTime);
    if (!scene() || !dynamic_cast<const VirtualClock *>(&scene()->clock()))
        return QDateTime::currentMSecsSinceEpoch();
    const auto passed = qint64(millisecondsOf(scene()->clock().now()));
    if (!m_virtualClockStart)
        m_virtualClockStart = QDateTime::currentMSecsSinceEpoch() - passed;
    return *m_virtualClockStart + passed;
}

void Trend::setWallClock(WallClock clock)
{
    if (checkThread()) {
        m_wallClock = std::move(clock);
        moveOn();
    }
}

qint64 Trend::readClock()
{
    const qint64 time = now();
    const qint64 jump = time - std::exchange(m_lastClockTime, time).value_or(time);
    if (jump >= 0)
        return time;
    for (TrendSeries *line : series()) {
        if (!line->m_usesClock)
            continue;
        line->m_log->shiftTimes(jump);
        line->redrawLine();
    }
    if (m_pausedEnd && followsClock())
        *m_pausedEnd += qreal(jump);
    if (m_cursor && followsClock())
        *m_cursor += jump;
    return time;
}

bool Trend::followsClock() const
{
    const std::vector<TrendSeries *> all = series();
    return std::ranges::any_of(all, &TrendSeries::m_usesClock)
        || std::ranges::none_of(all, &TrendSeries::count);
}

qreal Trend::liveEnd() const
{
    if (followsClock())
        return qreal(now());
    qint64 newest = -kLatestTime;
    for (const TrendSeries *line : series()) {
        if (line->count() > 0)
            newest = std::max(newest, line->m_log->newest().time);
    }
    return qreal(newest);
}

qreal Trend::historyStart() const
{
    qreal oldest = liveEnd();
    for (const TrendSeries *line : series()) {
        if (line->isVisible() && line->count() > 0)
            oldest = std::min(oldest, qreal(line->m_log->oldest().time));
    }
    return oldest;
}

void Trend::redraw(qreal from, qreal to)
{
    // A hidden trend has nothing to keep up, because it paints everything when it is shown.
    if (isActive()) {
        m_plot->redraw(from, to);
        moveOn();
    }
}

void Trend::moveOn()
{
    m_clockIsDue = true;
    rearrange();
}

void Trend::onActivated()
{
    Selectable::onActivated();
    redraw(-kUnbounded, kUnbounded);
}

void Trend::onContextChanged()
{
    Selectable::onContextChanged();
    rearrange();
}

Semantics Trend::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::Chart;
    meaning.name = tr("Trend");
    const qint64 precision = timeStep(m_shownSpan, [](qint64) { return 0.01; });
    const auto text = [&](qint64 time) {
        return dateText(time) + u' ' + clockText(time, precision);
    };
    if (m_cursor)
        meaning.value = tr("Cursor at %1").arg(text(*m_cursor));
    else
        meaning.value =
            isLive() ? tr("Live") : tr("%1 to %2").arg(text(startTime()), text(endTime()));
    return meaning;
}

} // namespace tactus
