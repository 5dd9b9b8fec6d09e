#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/trend/trend_series.h>

#include <array>
#include <deque>

namespace tactus {

/// The lowest and the highest of some values. It starts empty, and ignores NaN.
struct ValueRange {
    qreal low = std::numeric_limits<qreal>::infinity();
    qreal high = -std::numeric_limits<qreal>::infinity();

    bool isEmpty() const { return low > high; }
    qreal span() const { return high - low; }
    void include(qreal value) { include({value, value}); }
    void include(const ValueRange &other)
    {
        low = other.low < low ? other.low : low;
        high = other.high > high ? other.high : high;
    }

    bool operator==(const ValueRange &) const = default;
};

/// The samples of one series, in order of time. It also keeps the range of every 8 samples, of
/// every 64, and so on, so it finds the range of any stretch in logarithmic time.
class TACTUS_EXPORT SampleLog {
public:
    qsizetype size() const { return qsizetype(m_samples.size()); }
    bool isEmpty() const { return m_samples.empty(); }
    const TrendSample &operator[](qsizetype index) const { return m_samples[size_t(index)]; }
    const TrendSample &oldest() const { return m_samples.front(); }
    const TrendSample &newest() const { return m_samples.back(); }

    /// Returns the index of the first sample whose time is `time` or later, or else `size()`.
    /// All samples before the index `start` must be earlier.
    qsizetype firstFrom(qreal time, qsizetype start = 0) const;
    /// Returns the range of the values from index `from` up to, but not including, `to`.
    ValueRange rangeOf(qsizetype from, qsizetype to) const;

    /// Puts samples in their places, behind any that have the same time. They must be in order of
    /// time. The cost grows with the number of samples that are newer than the first.
    void merge(std::span<const TrendSample> sorted);
    void keepOldest(qsizetype count);
    void keepNewest(qsizetype count);
    void shiftTimes(qint64 by);

private:
    static constexpr int kFanOut = 8;

    /// The ranges of all complete blocks of one size. Blocks are numbered as if no sample had ever
    /// been dropped, so dropping one does not disturb the others.
    struct Level {
        std::deque<ValueRange> blocks;
        qint64 first = 0;

        qint64 end() const { return first + qint64(blocks.size()); }
    };

    void push(const TrendSample &sample);
    /// Returns the range of one block. At depth 0 a block is a single sample.
    ValueRange block(size_t depth, qint64 number) const;

    std::deque<TrendSample> m_samples;
    qint64 m_dropped = 0;
    std::array<Level, 7> m_levels;
};

} // namespace tactus
