#include <tactus/svg/artwork.h>

#include <QFontMetricsF>

namespace tactus::svg {

void Mark::setPath(const QPainterPath &local)
{
    path = local;
    bounds = transform.map(path).boundingRect();
    // QPainter cannot fill a path whose coordinates are absurd.
    constexpr qreal kFarthest = 1e9;
    if (!(bounds.topLeft().manhattanLength() + bounds.width() + bounds.height() < kFarthest)) {
        path = {};
        bounds = {};
    }
    if (clip)
        bounds &= clip->boundingRect();
}

void Mark::setText(const QString &text, const QStringList &fallbackFamilies)
{
    // A font's size is a whole number of pixels, so the glyphs are made large and scaled down.
    constexpr int kTracedSize = 256;
    constexpr qsizetype kLongest = 1000;
    const QString line = text.left(kLongest);
    QFont font = lettering->font;
    font.setFamilies(font.families() + fallbackFamilies);
    font.setPixelSize(kTracedSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath glyphs;
    glyphs.setFillRule(Qt::WindingFill);
    glyphs.addText(-lettering->anchor * QFontMetricsF(font).horizontalAdvance(line), 0, font, line);
    const qreal scale = lettering->size / kTracedSize;
    setPath(
        QTransform(scale, 0, 0, scale, lettering->origin.x(), lettering->origin.y()).map(glyphs));
}

bool Mark::touches(const QRectF &area) const
{
    if (!isSolid || !bounds.intersects(area) || (clip && !clip->intersects(area)))
        return false;
    return kind == Kind::Text || transform.map(path).intersects(area);
}

} // namespace tactus::svg
