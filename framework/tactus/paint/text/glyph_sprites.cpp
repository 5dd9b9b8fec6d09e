#include <tactus/paint/text/glyph_sprites.h>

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

struct SpriteCache {
    QHash<SpriteKey, Sprite> sprites;
    size_t bytes = 0;
};

SpriteCache &spriteCache()
{
    static auto *const cache = new SpriteCache;
    return *cache;
}

void drawOutline(QPainter &painter, const QPainterPath &outline, const QTransform &toPixels)
{
    // QPainter's own chords are coarse enough to show in small text.
    constexpr qreal kFineness = 16;
    QPainterPath chords;
    chords.setFillRule(Qt::WindingFill);
    for (const QPolygonF &contour :
         outline.toSubpathPolygons(toPixels * QTransform::fromScale(kFineness, kFineness)))
        chords.addPolygon(contour);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1 / kFineness, 1 / kFineness);
    painter.fillPath(chords, Qt::black);
}

void drawPicture(QPainter &painter, const QRectF &target, QImage picture)
{
    // QPainter samples only four pixels, which is too few for shrinking.
    const QSize size = target.size().toSize().expandedTo({1, 1});
    if (size.width() < picture.width())
        picture = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, picture);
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

    const QImage picture = key.typeface->picture(key.glyph);
    QImage image(sprite.area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    painter.translate(-sprite.area.topLeft());
    if (picture.isNull()) {
        drawOutline(painter, key.typeface->outline(key.glyph), toPixels);
    } else {
        painter.setOpacity(key.alpha / 255.0);
        drawPicture(painter, exact, picture);
    }
    painter.end();
    image = turned(image, key.rotation);

    if (!picture.isNull()) {
        sprite.picture = image;
        return sprite;
    }
    sprite.stride = paddedToBlocks(image.width());
    sprite.mask.resize(size_t(sprite.stride) * image.height());
    for (int y = 0; y < image.height(); ++y) {
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        std::transform(pixels, pixels + image.width(), &sprite.mask[size_t(y) * sprite.stride],
                       [](QRgb pixel) { return qAlpha(pixel); });
    }
    return sprite;
}

} // namespace

const Sprite &glyphSprite(const SpriteKey &key)
{
    SpriteCache &cache = spriteCache();
    if (const auto known = cache.sprites.constFind(key); known != cache.sprites.cend())
        return *known;

    Sprite sprite = renderSprite(key);
    const size_t bytes =
        sizeof key + sizeof sprite + sprite.mask.size() + sprite.picture.sizeInBytes();
    if (cache.bytes + bytes > kMaxSpriteBytes)
        cache = {};
    cache.bytes += bytes;
    return *cache.sprites.emplace(key, std::move(sprite));
}

size_t spriteBytes()
{
    return spriteCache().bytes;
}

} // namespace tactus::text
