#pragma once

#include <tactus/core/cache_budget.h>

#include <QCache>

#include <limits>
#include <memory>

namespace tactus {

/// The part of a cache that the budget sees. When the budget is full, the largest cache gives up
/// its least recently used entries, so that pictures cannot push out glyphs.
class TACTUS_EXPORT CacheBase {
public:
    CacheBase();
    virtual ~CacheBase();
    Q_DISABLE_COPY_MOVE(CacheBase)

    virtual qsizetype bytes() const = 0;
    virtual void trimTo(qsizetype bytes) = 0;

    /// Trims the caches until `bytes` more fit in the budget, or until they are all empty.
    static void makeRoomFor(qsizetype bytes);
    /// Counts the times that a cache had to be trimmed for the sake of the budget.
    static quint64 trimCount();
};

/// Keeps the most recently used values, within the budget and within a limit of its own.
///
/// A pointer or reference to a value is valid until something is inserted into any cache.
template <typename Key, typename Value>
class Cache : public CacheBase {
public:
    /// Give a limit to a cache that soon fills with values that are never needed again.
    explicit Cache(qsizetype limit = std::numeric_limits<qsizetype>::max())
        : m_values(limit), m_limit(limit)
    {
    }

    /// Returns null if there is no such value.
    Value *find(const Key &key) const { return m_values.object(key); }

    /// A value that is too large to fit is kept all the same, until the next value is inserted or
    /// the frame ends.
    Value &insert(const Key &key, Value value, qsizetype bytes)
    {
        makeRoomFor(bytes);
        auto *kept = new Value(std::move(value));
        m_values.setMaxCost(std::max(m_limit, bytes));
        m_values.insert(key, kept, bytes);
        return *kept;
    }

    /// Removes a value and returns it. Returns null if there is no such value.
    std::unique_ptr<Value> take(const Key &key)
    {
        return std::unique_ptr<Value>(m_values.take(key));
    }

    qsizetype bytes() const override { return m_values.totalCost(); }
    void trimTo(qsizetype bytes) override { m_values.setMaxCost(bytes); }

private:
    QCache<Key, Value> m_values;
    qsizetype m_limit;
};

} // namespace tactus
