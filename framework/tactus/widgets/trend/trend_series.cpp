#include <tactus/widgets/trend/trend_series.h>

#include <tactus/core/logging.h>
#include <tactus/widgets/instruments/scale_ticks.h>
#include <tactus/widgets/instruments/status.h>
#include <tactus/widgets/trend/sample_log.h>
#include <tactus/widgets/trend/time_ticks.h>
#include <tactus/widgets/trend/trend.h>
#include <tactus/widgets/trend/trend_plot.h>

#include <QDateTime>

namespace tactus {
namespace {

constexpr qreal kGap = std::numeric_limits<qreal>::quiet_NaN();
/// This many samples in a row, each this many milliseconds late, mean that a clock was set back.
constexpr size_t kLateRunLength = 10;
constexpr qint64 kLongOverdue = 10'000;

/// Makes infinity a gap, and keeps other values small enough that differences cannot overflow.
qreal plottable(qreal value)
{
    return std::isfinite(value) ? std::clamp(value, -1e300, 1e300) : kGap;
}

void warnOfBadTime(const TrendSeries &series)
{
    qCWarning(logGeneral, "The series \"%s\" ignores a sample whose time is not a date.",
              qUtf8Printable(series.name()));
}

} // namespace

TrendSeries::TrendSeries(Trend &trend, Text name)
    : m_trend(&trend),
      m_log(std::make_unique<SampleLog>()),
      m_name(std::move(name)),
      m_lastValue(kGap),
      m_boundValue(kGap)
{
}

TrendSeries::~TrendSeries() = default;

void TrendSeries::setName(const Text &name)
{
    if (assign(m_name, name))
        relayout();
}

void TrendSeries::setUnit(const Text &unit)
{
    if (assign(m_unit, unit))
        relayout();
}

void TrendSeries::setDecimals(std::optional<int> decimals)
{
    if (assign(m_decimals, decimals))
        relayout();
}

void TrendSeries::setStepped(bool isStepped)
{
    if (assign(m_isStepped, isStepped))
        redrawLine();
}

void TrendSeries::setMaxGap(Duration gap)
{
    if (assign(m_maxGap, gap > Duration() ? millisecondsOf(gap) : kUnbounded))
        redrawLine();
}

void TrendSeries::setCapacity(qsizetype samples)
{
    if (assign(m_capacity, std::max<qsizetype>(samples, 2))) {
        m_log->keepNewest(m_capacity);
        redrawLine();
    }
}

void TrendSeries::bindValue(Source<qreal> source)
{
    if (!checkThread())
        return;
    setStepped(true);
    m_usesClock = true;
    m_boundValue = kGap; // An empty source records this, which ends the line.
    bindSetter(&TrendSeries::takeBoundValue, std::move(source), &TrendSeries::recordBoundValue);
}

void TrendSeries::append(qreal value)
{
    if (!checkThread() || !m_trend)
        return;
    m_usesClock = true;
    store({{{m_trend->readClock(), plottable(value)}}});
    // This is the present value, even if history came from a clock that is ahead of the trend's.
    takeLatest(plottable(value));
}

void TrendSeries::append(const QDateTime &time, qreal value)
{
    append(time.isValid() ? time.toMSecsSinceEpoch() : kLatestTime + 1, value);
}

void TrendSeries::append(qint64 time, qreal value)
{
    if (!checkThread())
        return;
    if (!isDate(time))
        return warnOfBadTime(*this);
    const TrendSample sample{time, plottable(value)};
    const bool isOverdue = !m_log->isEmpty() && time < m_log->newest().time - kLongOverdue;
    if (!isOverdue || (!m_lateRun.empty() && time <= m_lateRun.back().time))
        m_lateRun.clear();
    if (isOverdue)
        m_lateRun.push_back(sample);

    if (m_lateRun.size() < kLateRunLength) {
        storeTimed({&sample, 1});
    } else {
        m_log->keepOldest(m_log->firstFrom(qreal(m_lateRun.front().time)));
        storeTimed(std::exchange(m_lateRun, {}));
    }
}

void TrendSeries::append(std::span<const TrendSample> samples)
{
    if (!checkThread())
        return;
    std::vector<TrendSample> sorted;
    sorted.reserve(samples.size());
    for (const TrendSample &sample : samples) {
        if (isDate(sample.time))
            sorted.push_back({sample.time, plottable(sample.value)});
    }
    if (sorted.size() < samples.size())
        warnOfBadTime(*this);
    if (sorted.empty())
        return;
    if (!std::ranges::is_sorted(sorted, {}, &TrendSample::time))
        std::ranges::stable_sort(sorted, {}, &TrendSample::time);
    storeTimed(std::span(sorted).last(std::min(sorted.size(), size_t(m_capacity))));
}

void TrendSeries::storeTimed(std::span<const TrendSample> sorted)
{
    // History and late samples do not make a stale series fresh.
    const bool isNews = m_log->isEmpty() || sorted.back().time >= m_log->newest().time;
    store(sorted);
    if (isNews)
        takeLatest(sorted.back().value);
}

void TrendSeries::takeLatest(qreal value)
{
    m_lastValue = value;
    setStale(false);
}

void TrendSeries::store(std::span<const TrendSample> sorted)
{
    SampleLog &log = *m_log;
    // The line changes from the sample that the new ones are joined to.
    const qsizetype joined = log.firstFrom(qreal(sorted.front().time)) - 1;
    redrawLine(qreal(joined < 0 ? sorted.front().time : log[joined].time));
    log.merge(sorted);
    if (log.size() > m_capacity) {
        log.keepNewest(m_capacity);
        redrawLine(-kUnbounded, qreal(log.oldest().time));
    }
}

void TrendSeries::clear()
{
    if (!checkThread())
        return;
    m_log->keepNewest(0);
    m_lateRun.clear();
    m_lastValue = kGap;
    redrawLine();
    if (!m_isStale && !std::isnan(m_boundValue))
        append(m_boundValue);
}

void TrendSeries::setStale(bool isStale)
{
    if (!assign(m_isStale, isStale))
        return;
    if (isStale && m_trend && !m_log->isEmpty())
        store({{{m_usesClock ? m_trend->readClock() : m_log->newest().time, kGap}}});
    redrawLine(kUnbounded);
    TACTUS_EMIT(staleChanged(isStale));
}

void TrendSeries::redrawLine(qreal from, qreal to)
{
    if (m_trend)
        m_trend->redraw(from, to);
}

qsizetype TrendSeries::count() const
{
    return m_log->size();
}

TrendSample TrendSeries::sample(qsizetype index) const
{
    return index >= 0 && index < count() ? (*m_log)[index] : TrendSample{0, kGap};
}

qreal TrendSeries::valueAt(qint64 time) const
{
    return valueBefore(m_log->firstFrom(qreal(time) + 1), qreal(time));
}

qreal TrendSeries::valueBefore(qsizetype next, qreal time) const
{
    if (next == 0)
        return kGap;
    const TrendSample &before = (*m_log)[next - 1];
    const qreal since = time - qreal(before.time);
    if (m_isStepped || since == 0)
        return since <= m_maxGap ? before.value : kGap;
    if (next == count())
        return kGap;
    const TrendSample &after = (*m_log)[next];
    const auto apart = qreal(after.time - before.time);
    return apart <= m_maxGap ? before.value + (after.value - before.value) * (since / apart) : kGap;
}

ValueRange TrendSeries::rangeWithin(qreal from, qreal to) const
{
    const qsizetype first = m_log->firstFrom(from);
    const qsizetype end = m_log->firstFrom(to);
    ValueRange range = m_log->rangeOf(first, end);
    range.include(valueBefore(first, from));
    range.include(valueBefore(end, to));
    return range;
}

void TrendSeries::updateReading(qint64 liveTime, std::optional<qint64> cursor, int axisDecimals)
{
    const qreal value = cursor ? valueAt(*cursor) : m_lastValue;
    const bool isSilent = !m_log->isEmpty() && qreal(liveTime - m_log->newest().time) > m_maxGap;
    Reading reading{std::isnan(value) ? QStringLiteral("–")
                                      : numberText(value, m_decimals.value_or(axisDecimals)),
                    !cursor && (m_isStale || isSilent)};
    if (!assign(m_reading, reading))
        return;
    repaint();
    if (assign(m_longestReading, std::max(m_longestReading, m_reading.text.size())))
        relayout();
}

qreal TrendSeries::readingWidth() const
{
    return style("trend/reading").text.layOut(QString(m_longestReading, u'0')).size().width();
}

QSizeF TrendSeries::measure(qreal maxWidth) const
{
    const Style &entry = style("trend/legend");
    const QSizeF reading = style("trend/reading").text.layOut(QStringLiteral("0")).size();
    qreal width = entry.iconSize + entry.gap + readingWidth();
    for (const QString &words : {name(), m_unit.toString()})
        width += words.isEmpty() ? 0 : entry.gap + entry.text.layOut(words).size().width();
    return entry.sizeFor(QSizeF{width, reading.height()}).boundedTo({maxWidth, kUnbounded});
}

void TrendSeries::paint(Painter &painter) const
{
    // From the start: a piece of the line, the name, the value and the unit. If room is short, the
    // name gives way first, and nothing is ever painted under the value.
    const Style &entry = style("trend/legend");
    const Style &line = style("trend/series");
    QRectF rest = rect().marginsRemoved(entry.padding);
    const auto takeFromEnd = [&](qreal width) {
        const QRectF taken(rest.right() - width, rest.y(), width, rest.height());
        rest.setRight(taken.left() - entry.gap);
        return taken;
    };
    const auto hasRoomFor = [&](qreal width) {
        return width + entry.gap + readingWidth() <= rest.width() + 0.5;
    };

    if (hasRoomFor(entry.iconSize)) {
        const QRectF key = mirrored({rest.x(), rest.y(), entry.iconSize, rest.height()});
        rest.setLeft(rest.left() + entry.iconSize + entry.gap);
        const qreal thickness = 2 * line.box.borderWidth;
        if (m_reading.isStale) {
            painter.icon(key, status::iconOf(status::kStale), line.text.color);
        } else {
            painter.box(centeredIn(key, {key.width(), thickness}),
                        BoxStyle{.fill = line.text.color, .radius = thickness});
        }
    }

    if (const TextLayout words = entry.text.layOut(m_unit.toString());
        !words.text().isEmpty() && hasRoomFor(words.size().width())) {
        const QRectF place = mirrored(takeFromEnd(words.size().width()));
        painter.text(centeredIn(place, words.size()).topLeft(), words, entry.text.color);
    }
    // A number is never elided, since that would make it another number.
    const TextStyle &digits = style(m_reading.isStale ? "trend/stale" : Part("trend/reading")).text;
    const TextLayout value = digits.layOut(m_reading.text);
    QRectF place = takeFromEnd(readingWidth());
    place.setLeft(place.right() - value.size().width());
    painter.text(centeredIn(mirrored(place), value.size()).topLeft(), value, digits.color);
    if (m_reading.isStale && !std::isnan(m_lastValue))
        painter.fill(centeredIn(mirrored(place), {place.width(), 1}), digits.color);
    painter.text(mirrored(rest), name(), entry.text);
}

Semantics TrendSeries::describe() const
{
    const QString value = (m_reading.text + u' ' + m_unit.toString()).trimmed();
    return {QAccessible::Indicator, name().isEmpty() ? tr("Value") : name(),
            m_reading.isStale ? status::described(value, status::kStale) : value};
}

} // namespace tactus
