#include <tactus/widgets/trend/sample_log.h>

#include <algorithm>

namespace tactus {

qsizetype SampleLog::firstFrom(qreal time, qsizetype start) const
{
    const auto isEarlier = [time](const TrendSample &sample) { return qreal(sample.time) < time; };
    if (isEmpty() || isEarlier(newest()))
        return size();
    // A caller that gives a start is walking along, so the answer is probably near to it.
    qsizetype end = size();
    for (qsizetype reach = kFanOut; start > 0 && start + reach < end; reach *= kFanOut) {
        if (!isEarlier((*this)[start + reach]))
            end = start + reach;
    }
    const auto first = m_samples.begin();
    return std::partition_point(first + start, first + end, isEarlier) - first;
}

ValueRange SampleLog::block(size_t depth, qint64 number) const
{
    if (depth == 0) {
        const qreal value = (*this)[number - m_dropped].value;
        return {value, value};
    }
    const Level &level = m_levels[depth - 1];
    return level.blocks[size_t(number - level.first)];
}

ValueRange SampleLog::rangeOf(qsizetype from, qsizetype to) const
{
    // At each depth, take the blocks at both ends that do not make up a whole larger block.
    ValueRange range;
    qint64 start = m_dropped + from;
    qint64 end = m_dropped + to;
    for (size_t depth = 0; start < end; ++depth, start /= kFanOut, end /= kFanOut) {
        while (start < end && (start % kFanOut != 0 || depth == m_levels.size()))
            range.include(block(depth, start++));
        while (start < end && end % kFanOut != 0)
            range.include(block(depth, --end));
    }
    return range;
}

void SampleLog::push(const TrendSample &sample)
{
    m_samples.push_back(sample);
    qint64 end = m_dropped + size();
    qint64 samplesInBlock = kFanOut;
    for (size_t depth = 0;
         depth < m_levels.size() && end % kFanOut == 0 && samplesInBlock <= size();
         ++depth, end /= kFanOut, samplesInBlock *= kFanOut) {
        ValueRange range;
        for (qint64 number = end - kFanOut; number < end; ++number)
            range.include(block(depth, number));
        Level &level = m_levels[depth];
        if (level.blocks.empty())
            level.first = end / kFanOut - 1;
        level.blocks.push_back(range);
    }
}

void SampleLog::merge(std::span<const TrendSample> sorted)
{
    if (sorted.empty())
        return;
    const qsizetype kept = firstFrom(qreal(sorted.front().time + 1));
    if (kept == size()) {
        for (const TrendSample &sample : sorted)
            push(sample);
        return;
    }
    const std::vector newer(m_samples.begin() + kept, m_samples.end());
    keepOldest(kept);
    auto next = newer.begin();
    for (const TrendSample &sample : sorted) {
        while (next != newer.end() && next->time <= sample.time)
            push(*next++);
        push(sample);
    }
    while (next != newer.end())
        push(*next++);
}

void SampleLog::keepOldest(qsizetype count)
{
    if (count >= size())
        return;
    m_samples.resize(size_t(count));
    qint64 end = m_dropped + count;
    for (Level &level : m_levels) {
        end /= kFanOut;
        while (!level.blocks.empty() && level.end() > end)
            level.blocks.pop_back();
    }
}

void SampleLog::keepNewest(qsizetype count)
{
    if (count >= size())
        return;
    m_dropped += size() - count;
    m_samples.erase(m_samples.begin(), m_samples.end() - count);
    qint64 first = m_dropped;
    for (Level &level : m_levels) {
        first = (first + kFanOut - 1) / kFanOut;
        for (; !level.blocks.empty() && level.first < first; ++level.first)
            level.blocks.pop_front();
    }
}

void SampleLog::shiftTimes(qint64 by)
{
    for (TrendSample &sample : m_samples)
        sample.time += by;
}

} // namespace tactus
