#pragma once

#include <QCache>
#include <QImage>

#include <array>

namespace tactus {

/// Keeps the most recently used sprites, up to a limit in bytes. A sprite is an image that is ready
/// to be copied or blended into the frame buffer.
class SpriteCache {
public:
    /// A key holds every value that affects a sprite's pixels.
    struct Key {
        std::array<qint64, 9> values;

        bool operator==(const Key &) const = default;
        friend size_t qHash(const Key &key, size_t seed)
        {
            return qHashBits(key.values.data(), sizeof key.values, seed);
        }
    };

    explicit SpriteCache(qsizetype bytes) : m_sprites(bytes) { }

    /// Returns the cached sprite for `key`. If there is none, it calls `render` to make one.
    template <typename Render>
    QImage get(const Key &key, Render render)
    {
        if (const QImage *kept = m_sprites.object(key))
            return *kept;
        constexpr qsizetype kOverhead = 256;
        QImage sprite = render();
        m_sprites.insert(key, new QImage(sprite), sprite.sizeInBytes() + kOverhead);
        return sprite;
    }

    void remove(const Key &key) { m_sprites.remove(key); }

private:
    QCache<Key, QImage> m_sprites;
};

} // namespace tactus
