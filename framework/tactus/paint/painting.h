#pragma once

#include <tactus/paint/painter.h>
#include <tactus/paint/rotation.h>
#include <tactus/paint/sprite_cache.h>

#include <QRegion>

namespace tactus {

/// A function that draws with a QPainter, and the surface that keeps what it drew.
///
/// The surface is in upright device pixels, and lives in the cache as one tile or several. It
/// passes from each painting to the one that replaces it. If that one draws something else, the two
/// results are compared, so that only the pixels that differ have to reach the screen.
///
/// A widget's painting is not compared, since a widget says what has changed. If it is opaque and
/// changes as a whole, it skips the surface and draws straight into the frame buffer. The surface
/// is brought up to date when it is next needed. So that both ways give the same pixels, its tiles
/// are turned like the frame buffer.
class TACTUS_EXPORT Painting {
public:
    Painting(const QRectF &bounds, PaintKey key, PaintFunction function, Opaque opaque);
    ~Painting();
    Q_DISABLE_COPY_MOVE(Painting)

    bool isOpaque() const { return m_opaque == Opaque::Yes; }
    void markAsWidget() { m_isWidget = true; }
    /// Whether the next `draw` is going to call the function on the frame buffer.
    bool isDirect() const { return m_isDirect; }
    /// Whether the two are known to draw the same pixels.
    bool equals(const Painting &other) const;
    /// Takes the surface of a painting with the same bounds and opacity.
    void takeOver(Painting &old);

    /// Has the function draw `rect` again before it is next shown.
    void invalidate(const QRectF &rect);
    /// Draws over what the surface holds, within `rect`.
    void drawOver(const QRectF &rect, const PaintFunction &function);
    bool hasChanged() const { return m_isReplaced || !m_changed.isEmpty(); }
    /// Brings the `visible` pixels up to date, and returns those that changed since the last call.
    std::vector<QRect> takeChanges(const Placement &placement, const QRect &visible,
                                   bool isInLayer);

    /// Whether it was ever drawn under a clip. QPainter then rounds differently, so pixels can
    /// differ from those of a whole surface by a few levels in 255.
    bool isDrawnInParts() const { return m_isDrawnInParts; }

    void draw(Surface &surface, const Placement &placement);
    void paint(QPainter &painter) const { m_function(painter); }

private:
    /// Starts a new surface if the placement asks for another size. Returns where it is shown.
    QRect fitTo(const Placement &placement);
    void dropTiles();
    QImage::Format format() const;
    QRect whole() const { return {QPoint(), m_size}; }
    QRect pixelsOf(const QRectF &rect) const;
    SpriteId idOf(const QRect &tile, bool isSpare = false) const;

    /// Takes a tile's image out of the cache, so that nothing can free it while it is painted.
    QImage takeTile(const SpriteId &id) const;
    QImage keepTile(const SpriteId &id, const QImage &image);
    /// Returns a tile that is up to date at least within `needed`, and draws only if it is not.
    QImage currentTile(const QRect &tile, const QRect &needed, const QRect &worthDrawing);
    void drawDirectly(Surface &surface, const QRect &target);
    /// Draws a whole tile again. Returns false, and draws nothing, if there is no old one to
    /// compare.
    bool redrawAndCompare(const QRect &tile, std::vector<QRect> &changes);
    /// Erases `region` of the tile and draws it. A null image is replaced by a new one.
    void redraw(QImage &image, const QRect &tile, const QRegion &region);
    /// Maps a region of the surface to the pixels of a tile's image.
    QRegion inImage(const QRect &tile, const QRegion &region) const;
    void run(const PaintFunction &function, QImage &image, const QRect &tile,
             const QRegion &region) const;

    QRectF m_bounds;
    PaintKey m_key;
    PaintFunction m_function;
    Opaque m_opaque;
    bool m_isWidget = false;
    bool m_isDirect = false;

    // The rest describes the surface, in its own pixels.
    qint64 m_id;
    QSize m_size{0, 0};
    QSize m_tileSize{0, 0};
    Rotation m_rotation = Rotation::None;
    std::vector<SpriteId> m_tiles;
    QRegion m_stale; ///< The function has to draw this again.
    QRegion m_changed; ///< The screen has to be told about this.
    bool m_isDrawnInParts = false;
    bool m_couldBeDirect = false; ///< The last `draw` had a frame buffer that allowed it.
    bool m_isReplaced = false; ///< The whole surface shows what another function drew.
};

} // namespace tactus
