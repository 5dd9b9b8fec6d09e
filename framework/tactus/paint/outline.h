#pragma once

#include <tactus/paint/coverage_mask.h>
#include <tactus/paint/painter.h>

namespace tactus {

/// A path that is filled or stroked, whatever its colour. It caches the pixels that it covers.
class TACTUS_EXPORT Outline {
public:
    /// The path is filled unless there is a `stroke`, whose colour is ignored.
    Outline(const QPainterPath &path, std::optional<Stroke> stroke);
    ~Outline();
    Q_DISABLE_COPY_MOVE(Outline)

    /// Returns a rectangle that holds all that is drawn.
    const QRectF &bounds() const { return m_bounds; }
    bool equals(const Outline &other) const;

    /// Returns the pixels that `before` and `after` cover differently. Either may be null.
    static std::vector<QRect> differences(Outline *before, Outline *after,
                                          const Placement &placement);

    void draw(Surface &surface, const Placement &placement, QRgb color);
    /// Returns the area that is covered, precisely enough to be drawn at `scale`.
    QPainterPath filledPath(qreal scale = 1) const;

private:
    /// Drops the masks if they do not suit the placement. Returns the pixel that they count from.
    QPoint fitTo(const Placement &placement);
    void dropMasks();
    std::shared_ptr<const CoverageMask> maskOf(const QRect &tile);

    QPainterPath m_path;
    std::optional<Stroke> m_stroke;
    QRectF m_bounds;

    // The rest describes the cached masks.
    qint64 m_id;
    Placement m_placement{{}, 0}; ///< Its origin is less than a pixel.
    QRect m_area;
    QSize m_tileSize;
    std::vector<QPoint> m_tiles;
};

} // namespace tactus
