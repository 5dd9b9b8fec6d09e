#include <tactus/paint/text/layout_cache.h>

#include <tactus/core/cache.h>

#include <QHash>

namespace tactus::text {

static size_t qHash(const LayoutKey &key, size_t seed)
{
    // Long texts often differ only at one of their ends.
    constexpr qsizetype kHashedLength = 128;
    const QStringView text = key.text;
    if (text.size() > kHashedLength)
        seed = ::qHash(text.last(kHashedLength), seed);
    return ::qHash(text.left(kHashedLength), seed)
        ^ ::qHash(key.options.maxWidth + key.font.spec().size * 1000);
}

namespace {

constexpr qsizetype kMaxLayoutBytes = 512 << 10;
/// An ordinary frame makes fewer layouts than this, and so pays nothing for its batch.
constexpr qsizetype kBytesBeforeHolding = 64 << 10;

struct Layouts {
    Cache<LayoutKey, SharedLayout> recent{kMaxLayoutBytes};
    QHash<LayoutKey, SharedLayout> held;
    int openBatches = 0;
    qsizetype batchBytes = 0;
};

Layouts &layouts()
{
    static auto *const all = new Layouts;
    return *all;
}

} // namespace

SharedLayout findLayout(const LayoutKey &key)
{
    const SharedLayout *recent = layouts().recent.find(key);
    return recent ? *recent : layouts().held.value(key);
}

void keepLayout(const LayoutKey &key, const SharedLayout &layout, qsizetype bytes, bool isWanted)
{
    Layouts &all = layouts();
    all.recent.insert(key, layout, bytes);
    if (all.openBatches == 0)
        return;
    all.batchBytes += bytes;
    if (isWanted && all.batchBytes > kBytesBeforeHolding)
        all.held.insert(key, layout);
}

LayoutBatch::LayoutBatch()
{
    ++layouts().openBatches;
}

LayoutBatch::~LayoutBatch()
{
    Layouts &all = layouts();
    --all.openBatches;
    // An outer batch may last for hours, if its frame waits for a dialog. So each batch lets go.
    all.held.clear();
    all.batchBytes = 0;
}

bool LayoutBatch::holdsAny()
{
    return !layouts().held.isEmpty();
}

} // namespace tactus::text
