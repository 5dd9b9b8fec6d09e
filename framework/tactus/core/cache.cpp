#include <tactus/core/cache.h>

#include <algorithm>
#include <vector>

namespace tactus {
namespace {

struct Budget {
    std::vector<CacheBase *> caches;
    qsizetype bytes = 96 << 20;
    quint64 trimCount = 0;
};

Budget &budget()
{
    // It is never destroyed, because a window in a static variable may outlive the other statics.
    static auto *const one = new Budget;
    return *one;
}

} // namespace

void setCacheBudget(qsizetype bytes)
{
    budget().bytes = std::max<qsizetype>(0, bytes);
    CacheBase::makeRoomFor(0);
}

qsizetype cacheBudget()
{
    return budget().bytes;
}

qsizetype cachedBytes()
{
    qsizetype sum = 0;
    for (const CacheBase *cache : budget().caches)
        sum += cache->bytes();
    return sum;
}

CacheBase::CacheBase()
{
    budget().caches.push_back(this);
}

CacheBase::~CacheBase()
{
    std::erase(budget().caches, this);
}

void CacheBase::makeRoomFor(qsizetype bytes)
{
    const qsizetype allowed = std::max<qsizetype>(0, cacheBudget() - bytes);
    while (cachedBytes() > allowed) {
        CacheBase *largest = *std::ranges::max_element(budget().caches, {}, &CacheBase::bytes);
        largest->trimTo(largest->bytes() - 1);
        ++budget().trimCount;
    }
}

quint64 CacheBase::trimCount()
{
    return budget().trimCount;
}

} // namespace tactus
