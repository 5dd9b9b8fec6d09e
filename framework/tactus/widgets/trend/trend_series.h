#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

class QDateTime;

namespace tactus {

class SampleLog;
class Trend;
struct ValueRange;

struct TrendSample {
    qint64 time; ///< Milliseconds since 1970, as from `QDateTime::currentMSecsSinceEpoch()`.
    qreal value; ///< NaN or infinity leaves a gap in the line.
};

/// One line of a Trend, made by `Trend::addSeries`. As a node it is the line's entry in the legend:
/// hide or destroy it to hide or remove the line, and set its variant to pick the line's colour.
///
/// A series keeps recording while it or its trend is hidden.
class TACTUS_EXPORT TrendSeries : public Node {
    Q_OBJECT
    Q_PROPERTY(bool stale READ isStale WRITE setStale NOTIFY staleChanged)

public:
    static constexpr qsizetype kDefaultCapacity = 1 << 20;

    ~TrendSeries() override;

    QString name() const { return wordsOf(m_name); }
    void setName(const Text &name);
    /// Sets what the legend shows after the value, such as "°C".
    void setUnit(const Text &unit);
    /// Sets how many decimals the legend shows. With std::nullopt, they suit the value axis.
    void setDecimals(std::optional<int> decimals);
    /// Sets whether a value holds until the next sample, as a setpoint does. Otherwise straight
    /// lines join the samples.
    void setStepped(bool isStepped);
    /// Leaves a gap between samples that are further apart than this. The series also looks stale
    /// while its newest sample is that far behind the trend's live end.
    void setMaxGap(Duration gap);
    /// Sets how many samples are kept. Each takes 19 bytes, and the oldest are dropped first.
    void setCapacity(qsizetype samples);

    /// Appends the source's value whenever it changes, and makes the line stepped. The line has a
    /// gap while the source is stale.
    void bindValue(Source<qreal> source);
    /// Appends a value that was measured now. From then on the trend moves with the clock.
    void append(qreal value);
    /// Appends a value that has its own time. One that arrives late is put in its place. But if ten
    /// in a row rise in time and are all over ten seconds late, their source's clock must have been
    /// set back, and so they replace all newer samples.
    void append(qint64 time, qreal value);
    void append(const QDateTime &time, qreal value);
    /// Adds any number of samples, in any order, to those already there. Use this to load history.
    void append(std::span<const TrendSample> samples);
    /// Drops all samples. A bound series starts again from its source's present value.
    void clear();

    bool isStale() const { return m_isStale; }
    /// Says that values have stopped arriving. The line ends, and the legend shows the last value
    /// as stale until the next one is appended.
    void setStale(bool isStale);

    qsizetype count() const;
    /// Returns a sample by its index, which runs from 0 for the oldest to `count() - 1`.
    TrendSample sample(qsizetype index) const;
    /// Returns the value that the line has at `time`, or NaN where there is no line.
    qreal valueAt(qint64 time) const;

signals:
    void staleChanged(bool isStale);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;
    void onActivated() override { redrawLine(); }
    void onDeactivated() override { redrawLine(); }
    void onContextChanged() override { redrawLine(); }

private:
    friend class Trend;
    friend class TrendPlot;

    /// What the legend says about the series.
    struct Reading {
        QString text;
        bool isStale = false;

        bool operator==(const Reading &) const = default;
    };

    TrendSeries(Trend &trend, Text name);

    // A binding calls these two in turn. A stale value must not be recorded, so the first only
    // keeps it.
    void takeBoundValue(qreal value) { m_boundValue = value; }
    void recordBoundValue(bool isStale) { isStale ? setStale(true) : append(m_boundValue); }
    void store(std::span<const TrendSample> sorted);
    /// Stores samples that have their own times. The last is the latest value unless it is late.
    void storeTimed(std::span<const TrendSample> sorted);
    void takeLatest(qreal value);
    /// Tells the trend that the line has changed between two times.
    void redrawLine(qreal from = -kUnbounded, qreal to = kUnbounded);
    /// Returns the line's value at `time`, given the index of the first sample from then on.
    qreal valueBefore(qsizetype next, qreal time) const;
    /// Returns the range of the line between two times.
    ValueRange rangeWithin(qreal from, qreal to) const;
    void updateReading(qint64 liveTime, std::optional<qint64> cursor, int axisDecimals);
    qreal readingWidth() const;

    QPointer<Trend> m_trend;
    const std::unique_ptr<SampleLog> m_log;
    std::vector<TrendSample> m_lateRun; // The latest samples, if they were all long overdue.
    Text m_name;
    Text m_unit;
    Reading m_reading;
    qsizetype m_longestReading = 0; // The entry never shrinks, so that the legend stands still.
    qsizetype m_capacity = kDefaultCapacity;
    qreal m_maxGap = kUnbounded;
    qreal m_lastValue;
    qreal m_boundValue;
    std::optional<int> m_decimals;
    bool m_isStepped = false;
    bool m_isStale = false;
    bool m_usesClock = false;
};

} // namespace tactus
