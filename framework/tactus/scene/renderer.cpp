#include <tactus/scene/renderer.h>

#include <tactus/scene/backwards.h>
#include <tactus/scene/node_private.h>

namespace tactus {
namespace {

constexpr qint64 kWorthCuttingOut = qint64(48) * 48;
constexpr size_t kMaxOpenRects = 512;
/// A band of this many pixels takes 256 kB, which fits the second-level cache of a cheap processor.
constexpr qint64 kPixelsInBand = 65536;
constexpr qreal kLargestLayerSide = 4096;

} // namespace

void Renderer::render(const Node &root, const View &view, std::span<const QRect> area,
                      Surface &surface, const BandDone &onBandDone)
{
    m_open.assign(area.begin(), area.end());
    m_clips.clear();
    m_steps.clear();
    m_rotation = surface.rotation();
    m_whole = QRect(QPoint(), surface.size());
    planContent(root, view, 0);

    const QSize buffer = turned(surface.size(), m_rotation);
    const int height = bandHeight(area, buffer);
    for (int top = 0; top < buffer.height(); top += height) {
        const QRect rows(0, top, buffer.width(), std::min(height, buffer.height() - top));
        const QRect band = turned(rows, buffer, inverse(m_rotation));
        drawSteps(surface, band);
        if (onBandDone)
            onBandDone(band);
    }
}

int Renderer::bandHeight(std::span<const QRect> area, QSize buffer) const
{
    const auto pixelsIn = [](std::span<const QRect> rects) {
        qint64 sum = 0;
        for (const QRect &rect : rects)
            sum += tactus::area(rect);
        return sum;
    };
    const qint64 pixels = pixelsIn(area);
    // Bands help only where pixels are drawn several times, as in a fade or under a dimming layer.
    if (pixels <= 2 * kPixelsInBand || 2 * pixelsIn(m_clips) < 3 * pixels)
        return buffer.height();
    // A shape that is too large for the sprite caches would be rendered again for each band.
    const auto mayNotBeKept = [](const Step &step) {
        return step.shape && step.shape->mayOutgrowCache(step.placement);
    };
    if (std::ranges::any_of(m_steps, mayNotBeKept))
        return buffer.height();
    return int(std::max<qint64>(16, buffer.height() * kPixelsInBand / pixels));
}

void Renderer::planNode(const Node &node, const View &outer, size_t first)
{
    const QRect pixels = outer.pixelsAround(NodePrivate::of(node).bounds.toRect());
    const auto met = std::partition(m_open.begin() + qsizetype(first), m_open.end(),
                                    [&](const QRect &open) { return !overlap(open, pixels); });
    if (met == m_open.end())
        return;
    first = met - m_open.begin();
    if (needsLayer(node))
        planLayer(node, outer, first);
    else
        planContent(node, outer.into(node), first);
}

void Renderer::planContent(const Node &node, const View &local, size_t first)
{
    const NodePrivate &state = NodePrivate::of(node);
    planShapes(state.shapesOverChildren(), local, first);
    if (!state.children.empty()) {
        const View inner = local.among(node);
        QRect wanted;
        for (size_t i = first; i < m_open.size(); ++i) {
            if (const QRect part = intersection(m_open[i], inner.clip); !part.isEmpty())
                wanted |= part;
        }
        if (!wanted.isEmpty()) {
            const auto found = state.childrenMeeting(inner.placement.reaching(wanted));
            for (const int child : backwards(found))
                planNode(*node.allChildNodes()[child], inner, first);
        }
    }
    planShapes(state.shapesBeneathChildren(), local, first);
}

void Renderer::planShapes(std::span<const Shape> shapes, const View &local, size_t first)
{
    if (local.opacity <= 0)
        return;
    for (const Shape &shape : backwards(shapes)) {
        const QRect pixels = intersection(shape.pixels(local.placement), local.clip);
        const bool shows =
            planStep({&shape, nullptr, local.placement, local.opacity, 0, 0}, pixels, first);
        if (shows && local.opacity >= 1 && area(pixels) >= kWorthCuttingOut)
            cutOut(intersection(shape.opaquePixels(local.placement), pixels), first);
    }
}

bool Renderer::planStep(Step step, const QRect &pixels, size_t first)
{
    step.firstClip = m_clips.size();
    for (size_t i = first; i < m_open.size(); ++i) {
        if (const QRect part = intersection(m_open[i], pixels); !part.isEmpty())
            m_clips.push_back(part);
    }
    step.reach = pixels;
    step.clipCount = m_clips.size() - step.firstClip;
    if (step.clipCount > 0)
        m_steps.push_back(step);
    return step.clipCount > 0;
}

void Renderer::cutOut(const QRect &opaque, size_t first)
{
    if (m_open.size() > kMaxOpenRects)
        return;
    for (size_t i = m_open.size(); i-- > first;) {
        if (const QRect open = m_open[i]; overlap(open, opaque)) {
            m_open[i] = m_open.back();
            m_open.pop_back();
            subtract(open, opaque, [this](const QRect &rest) { m_open.push_back(rest); });
        }
    }
}

void Renderer::drawSteps(Surface &surface, const QRect &band)
{
    for (const Step &step : backwards(m_steps)) {
        if (!overlap(step.reach, band))
            continue;
        m_clipsInBand.clear();
        for (const QRect &clip : std::span(m_clips).subspan(step.firstClip, step.clipCount)) {
            if (const QRect part = intersection(clip, band); !part.isEmpty())
                m_clipsInBand.push_back(part);
        }
        if (m_clipsInBand.empty())
            continue;
        surface.setClips(m_clipsInBand);
        surface.setOpacity(step.opacity);
        if (step.shape)
            step.shape->draw(surface, step.placement);
        else
            surface.blit(step.placement.origin.toPoint(), *step.layer);
    }
}

void Renderer::planLayer(const Node &node, const View &outer, size_t first)
{
    QRect pixels = outer.placement.around(NodePrivate::of(node).bounds.toRect());
    if (std::max(pixels.width(), pixels.height()) > kLargestLayerSide)
        pixels &= m_whole;
    const QPointF origin = steady(outer.placement.origin - pixels.topLeft());
    const qreal scale = outer.placement.scale;
    const QTransform toSprite =
        drawTransform(node) * QTransform(scale, 0, 0, scale, origin.x(), origin.y());

    std::unique_ptr<NodePrivate::Layer> &layer = NodePrivate::of(node).layer;
    if (!layer || layer->transform != toSprite || layer->rotation != int(m_rotation)
        || layer->sprite.size() != turned(pixels.size(), m_rotation)) {
        layer = std::make_unique<NodePrivate::Layer>(
            NodePrivate::Layer{turned(renderLayer(node, toSprite, pixels.size()), m_rotation),
                               toSprite, int(m_rotation)});
    }
    planStep({nullptr, &layer->sprite, {pixels.topLeft()}, outer.opacityOf(node), 0, 0},
             intersection(pixels, outer.clip), first);
}

QImage Renderer::renderLayer(const Node &node, const QTransform &toSprite, QSize size)
{
    QImage sprite(size, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(0);
    Extent children;
    for (const Node *child : node.allChildNodes())
        children.include(NodePrivate::of(*child).bounds);
    const QRectF bounds = NodePrivate::of(node).localBounds(children).toRect();
    if (bounds.isEmpty() || !toSprite.isInvertible())
        return sprite;

    // First render the subtree unrotated, at about its final resolution. A transparent margin lets
    // the edges be anti-aliased when it is transformed.
    const qreal scale = std::min(std::max(std::hypot(toSprite.m11(), toSprite.m12()),
                                          std::hypot(toSprite.m21(), toSprite.m22())),
                                 kLargestLayerSide / std::max(bounds.width(), bounds.height()));
    const QRect pixels = Placement{{}, scale}.around(bounds);
    QImage upright(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    upright.fill(0);
    {
        Surface surface(upright);
        const QRect all = upright.rect();
        Renderer().render(node, {{-pixels.topLeft(), scale}, all}, {&all, 1}, surface);
    }

    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(QTransform::fromScale(1 / scale, 1 / scale) * toSprite);
    painter.drawImage(pixels.topLeft(), upright);
    painter.end();
    return sprite;
}

} // namespace tactus
