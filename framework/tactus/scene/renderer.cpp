#include <tactus/scene/renderer.h>

#include <tactus/core/cache.h>
#include <tactus/paint/painting.h>
#include <tactus/paint/tiles.h>
#include <tactus/scene/backwards.h>
#include <tactus/scene/node_private.h>

namespace tactus {
namespace {

constexpr qint64 kWorthCuttingOut = qint64(48) * 48;
constexpr size_t kMaxOpenRects = 512;
/// A band of this many pixels takes 256 kB, which fits the second-level cache of a cheap processor.
constexpr qint64 kPixelsInBand = 65536;

qreal ownOpacity(const Node &node)
{
    return node.group().opacity * node.pose().opacity;
}

} // namespace

void Renderer::render(const Node &root, const View &view, std::span<const QRect> area,
                      Surface &surface, const BandDone &onBandDone)
{
    m_open.assign(area.begin(), area.end());
    m_clips.clear();
    m_steps.clear();
    planContent(root, view, 0);

    const QSize buffer = turned(surface.size(), surface.rotation());
    const int height = bandHeight(area, buffer);
    const quint64 trimsBefore = CacheBase::trimCount();
    for (QRect rows(0, 0, buffer.width(), 0); rows.bottom() + 1 < buffer.height();) {
        // While the caches are short of room, each band might have to render its sprites again.
        const int top = rows.bottom() + 1;
        const int rest = buffer.height() - top;
        rows.setRect(0, top, buffer.width(),
                     CacheBase::trimCount() == trimsBefore ? std::min(height, rest) : rest);
        const QRect band = turned(rows, buffer, inverse(surface.rotation()));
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
    // A thin band that crosses a turned layer needs many times its own number of upright pixels,
    // and a painting that draws directly would have to do so for each band.
    const auto needsOneBand = [](const Step &step) {
        const auto *custom =
            step.shape ? std::get_if<Shape::Custom>(&step.shape->content) : nullptr;
        return step.kind == Step::DrawLayer || (custom && custom->painting->isDirect());
    };
    if (std::ranges::any_of(m_steps, needsOneBand))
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
    if (!m_outermostFade || !node.group().ignoreParentGroups) {
        planFaded(node, outer, pixels, first);
        return;
    }
    // This node must not fade with its ancestors, so it is drawn once their fade is complete.
    const size_t fade = *std::exchange(m_outermostFade, std::nullopt);
    const size_t countBefore = m_steps.size();
    planFaded(node, outer, pixels, first);
    std::rotate(m_steps.begin() + qsizetype(fade), m_steps.begin() + qsizetype(countBefore),
                m_steps.end());
    m_outermostFade = fade + m_steps.size() - countBefore;
}

void Renderer::planMixed(std::span<const Step> ends, size_t first, auto plan)
{
    for (const Step &end : ends)
        planStep(end, first);
    // Opaque shapes cut themselves out of a copy of the list, so that they hide nothing beneath.
    const size_t count = m_open.size();
    for (size_t i = first; i < count; ++i)
        m_open.push_back(m_open[i]);
    plan(count);
    m_open.resize(count);
    for (const Step &end : backwards(ends))
        planStep({Step::Save, end.reach}, first);
}

void Renderer::planFaded(const Node &node, const View &outer, const QRect &pixels, size_t first)
{
    const auto plan = [&](size_t from) {
        if (!needsLayer(node))
            planContent(node, outer.into(node), from);
        else if (outer.opacityOf(node) > 0)
            planStep({Step::DrawLayer, pixels, outer.placement, nullptr, &node}, from);
    };
    if (ownOpacity(node) >= 1 || outer.opacityOf(node) <= 0) {
        plan(first);
        return;
    }
    const bool isOutermost = !m_outermostFade;
    if (isOutermost)
        m_outermostFade = m_steps.size();
    planMixed(std::array{Step{Step::Fade, pixels, {}, nullptr, &node}}, first, plan);
    if (isOutermost)
        m_outermostFade.reset();
}

void Renderer::planContent(const Node &node, const View &local, size_t first)
{
    const NodePrivate &state = NodePrivate::of(node);
    planShapes(state.shapesOverChildren(), local, first);
    if (!state.children.empty()) {
        const auto plan = [&](size_t from) { planChildren(node, local.among(node), from); };
        if (const int radius = local.clipRadiusOf(node); radius > 0) {
            std::vector<Step> ends;
            for (const QRect &corner : cornersOf(local.placement.snapped(node.rect()), radius)) {
                ends.push_back({Step::RoundCorners, intersection(corner, local.clip),
                                local.placement, nullptr, &node});
            }
            planMixed(ends, first, plan);
        } else {
            plan(first);
        }
    }
    planShapes(state.shapesBeneathChildren(), local, first);
}

QRect Renderer::openBounds(const QRect &clip, size_t first) const
{
    QRect bounds;
    for (size_t i = first; i < m_open.size(); ++i) {
        if (const QRect part = intersection(m_open[i], clip); !part.isEmpty())
            bounds |= part;
    }
    return bounds;
}

void Renderer::planChildren(const Node &node, const View &inner, size_t first)
{
    const QRect wanted = openBounds(inner.clip, first);
    if (wanted.isEmpty())
        return;
    const auto found = NodePrivate::of(node).childrenMeeting(inner.placement.reaching(wanted));
    for (const int child : backwards(found))
        planNode(*node.allChildNodes()[child], inner, first);
}

void Renderer::planShapes(std::span<const Shape> shapes, const View &local, size_t first)
{
    if (local.opacity <= 0)
        return;
    // Where there are many shapes, such as the ticks of a gauge, most can be ruled out quickly.
    constexpr size_t kMany = 8;
    const bool hasMany = shapes.size() > kMany;
    const QRectF near =
        hasMany ? local.placement.reaching(openBounds(local.clip, first)) : QRectF();
    for (const Shape &shape : backwards(shapes)) {
        const QRectF &rect = shape.rect;
        if (hasMany
            && (rect.left() > near.right() || rect.right() < near.left()
                || rect.top() > near.bottom() || rect.bottom() < near.top()))
            continue;
        const QRect pixels = intersection(shape.pixels(local.placement), local.clip);
        const bool shows = planStep({Step::DrawShape, pixels, local.placement, &shape}, first);
        if (shows && area(pixels) >= kWorthCuttingOut)
            cutOut(intersection(shape.opaquePixels(local.placement), pixels), first);
    }
}

bool Renderer::planStep(Step step, size_t first)
{
    step.firstClip = m_clips.size();
    for (size_t i = first; i < m_open.size(); ++i) {
        if (const QRect part = intersection(m_open[i], step.reach); !part.isEmpty())
            m_clips.push_back(part);
    }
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
        drawStep(step, surface);
    }
}

void Renderer::drawStep(const Step &step, Surface &surface)
{
    switch (step.kind) {
    case Step::DrawShape:
        step.shape->draw(surface, step.placement);
        break;
    case Step::DrawLayer:
        drawLayer(*step.node, step.placement, surface);
        break;
    case Step::Save:
        m_saved.emplace_back(surface);
        break;
    case Step::Fade:
        m_saved.back().fade(surface, ownOpacity(*step.node));
        m_saved.pop_back();
        break;
    case Step::RoundCorners:
        m_saved.back().roundCorners(surface, step.placement.snapped(step.node->rect()),
                                    View{step.placement, {}}.clipRadiusOf(*step.node));
        m_saved.pop_back();
        break;
    }
}

void Renderer::drawLayer(const Node &node, const Placement &placement, Surface &surface)
{
    const QRect whole(QPoint(), surface.size());
    const Layer layer(node, {placement, whole});
    if (layer.upright().clip.isEmpty())
        return;
    if (!m_layerRenderer)
        m_layerRenderer = std::make_unique<Renderer>();
    // The extra margin is transparent, so that sampling beyond the edge finds nothing.
    const QRect inked = layer.upright()
                            .placement.around(NodePrivate::of(node).drawnBounds().toRect())
                            .adjusted(-2, -2, 2, 2);
    // Only the upright pixels for one tile exist at a time. A layer within a layer has larger
    // tiles, or their number would multiply with each level.
    const int side = m_inView ? 1024 : 256;
    forEachClip(surface, whole, [&](const QRect &clip) {
        forEachTile(clip, {side, side}, clip, [&](const QRect &tile) {
            const Circle inView = layer.uprightPixels(m_inView.value_or(Circle::around(tile)));
            const QRect needed =
                intersection(intersection(layer.uprightPixels(tile), inView.bounds()), inked);
            if (needed.width() < 2 || needed.height() < 2)
                return;
            QImage pixels(needed.size(), QImage::Format_ARGB32_Premultiplied);
            pixels.fill(0);
            {
                Surface upright(pixels);
                View view{layer.upright().placement, pixels.rect()};
                view.placement.origin -= needed.topLeft();
                m_layerRenderer->m_inView = {inView.center - needed.topLeft(), inView.radius};
                m_layerRenderer->render(node, view, {&view.clip, 1}, upright);
            }
            blitMapped(surface, tile, layer.mapping(), pixels, needed.topLeft());
        });
    });
}

} // namespace tactus
