#include <tactus/paint/text/glyph_sprites.h>

#include <tactus/core/cache.h>

#include <bit>

namespace tactus::text {

static size_t qHash(const SpriteKey &key, size_t seed)
{
    const quint64 variant = quint64(std::bit_cast<quint32>(key.pixelSize)) << 32
        ^ quint64(key.column) << 32 ^ quint64(key.row) << 40 ^ quint64(key.alpha) << 24
        ^ key.glyph << 2 ^ key.subpixel;
    return ::qHash(variant + quintptr(key.typeface), seed);
}

namespace {

Cache<SpriteKey, Sprite> &glyphCache()
{
    static auto *const cache = new Cache<SpriteKey, Sprite>(kMaxSpriteBytes);
    return *cache;
}

/// Fills in `sprite.picture` with its tile of a colour emoji that is stretched over `target`.
void renderPicture(Sprite &sprite, const SpriteKey &key, const QRectF &target, QImage picture)
{
    // QPainter samples only four source pixels, which is too few for shrinking a picture.
    const QSize size = target.size().toSize().expandedTo({1, 1});
    if (size.width() < picture.width())
        picture = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    QImage tile(sprite.area.size(), QImage::Format_ARGB32_Premultiplied);
    tile.fill(0);
    QPainter painter(&tile);
    painter.translate(-sprite.area.topLeft());
    painter.setOpacity(key.alpha / 255.0);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, picture);
    painter.end();
    sprite.picture = turned(tile, key.rotation);
}

/// Fills in `sprite.mask` with its tile of the glyph's outline.
void renderMask(Sprite &sprite, const SpriteKey &key)
{
    const QImage tile =
        turned(key.typeface->renderer().coverage(key.glyph, key.pixelSize,
                                                 qreal(key.subpixel) / kSubpixels, sprite.area),
               key.rotation);
    sprite.stride = paddedToBlocks(tile.width());
    sprite.mask.resize(size_t(sprite.stride) * tile.height());
    for (int y = 0; y < tile.height(); ++y)
        std::copy_n(tile.constScanLine(y), tile.width(), &sprite.mask[size_t(y) * sprite.stride]);
}

Sprite renderSprite(const SpriteKey &key)
{
    const GlyphBounds bounds = key.typeface->bounds(key.glyph);
    if (bounds.isEmpty())
        return {};
    const QTransform toPixels(key.pixelSize, 0, 0, key.pixelSize, qreal(key.subpixel) / kSubpixels,
                              0);
    const QRectF exact = toPixels.mapRect(
        QRectF(QPointF(bounds.left, bounds.top), QPointF(bounds.right, bounds.bottom)));
    Sprite sprite;
    sprite.glyphArea = exact.toAlignedRect();
    sprite.area = sprite.glyphArea
        & QRect(sprite.glyphArea.topLeft() + QPoint(key.column, key.row) * kTileSize,
                QSize(kTileSize, kTileSize));
    if (sprite.area.isEmpty())
        return {};

    const QImage picture =
        key.typeface->hasPictures() ? key.typeface->renderer().picture(key.glyph) : QImage();
    if (picture.isNull())
        renderMask(sprite, key);
    else
        renderPicture(sprite, key, exact, picture);
    return sprite;
}

} // namespace

const Sprite &glyphSprite(const SpriteKey &key)
{
    if (const Sprite *known = glyphCache().find(key))
        return *known;

    Sprite sprite = renderSprite(key);
    const size_t bytes =
        sizeof key + sizeof sprite + sprite.mask.size() + sprite.picture.sizeInBytes();
    return glyphCache().insert(key, std::move(sprite), qsizetype(bytes));
}

size_t spriteBytes()
{
    return glyphCache().bytes();
}

} // namespace tactus::text
