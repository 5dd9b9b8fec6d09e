#pragma once

#include <tactus/core/cache.h>

#include <QImage>

#include <array>

namespace tactus {

/// Holds every value that affects the pixels of a sprite.
struct SpriteId {
    enum Kind : quint8 { Corners, Shadow, Picture, PaintingTile };

    Kind kind;
    std::array<qint64, 9> values;

    bool operator==(const SpriteId &) const = default;
    friend size_t qHash(const SpriteId &id, size_t seed)
    {
        return qHashBits(id.values.data(), sizeof id.values, seed);
    }
};

/// A cache of sprites, which are images that are ready to be copied or blended into the frame.
class SpriteCache : public Cache<SpriteId, QImage> {
public:
    using Cache::Cache;

    /// Returns the cache for sprites of any size, which only the budget limits.
    static SpriteCache &large()
    {
        static auto *const cache = new SpriteCache;
        return *cache;
    }

    QImage keep(const SpriteId &id, const QImage &sprite)
    {
        constexpr qsizetype kOverhead = 256;
        return insert(id, sprite, sprite.sizeInBytes() + kOverhead);
    }

    /// Returns the cached sprite. If there is none, it calls `render` to make one.
    template <typename Render>
    QImage get(const SpriteId &id, Render render)
    {
        const QImage *kept = find(id);
        return kept ? *kept : keep(id, render());
    }
};

} // namespace tactus
