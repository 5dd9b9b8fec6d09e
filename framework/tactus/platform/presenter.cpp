#include <tactus/platform/presenter.h>

#include <tactus/platform/direct_output.h>
#include <tactus/platform/system_hooks.h>
#include <tactus/scene/scene_private.h>

#include <QGuiApplication>

namespace tactus {
namespace {

/// With more rectangles than this, building a QRegion costs more than it saves, so we use their
/// bounding rectangle.
constexpr size_t kMaxRegionRects = 12;

/// Returns false where `beginPaint` clears the region that is about to be painted. It always does
/// on eglfs and Wayland. On linuxfb it does if the frame buffer has an alpha channel, and on
/// offscreen and xcb if the window has asked for one.
bool beginPaintKeepsPixels(const QWindow &window, const QImage &pixels)
{
    const QString platform = QGuiApplication::platformName();
    if (platform == u"linuxfb")
        return !pixels.hasAlphaChannel();
    return (platform == u"offscreen" || platform == u"xcb") && !window.format().hasAlpha();
}

QRect scaledOutwards(const QRect &rect, qreal factor)
{
    return QRectF(QPointF(rect.topLeft()) * factor, QSizeF(rect.size()) * factor).toAlignedRect();
}

using Rects = QVarLengthArray<QRect, 16>;

/// Builds a region from `rects`. Uniting rectangles is slow, so we hand them to QRegion directly
/// if, once sorted, they already form the non-overlapping rows that it stores.
QRegion regionOf(Rects &rects)
{
    std::ranges::sort(rects, {}, [](const QRect &rect) { return std::pair(rect.y(), rect.x()); });
    const auto breaksRows = [](const QRect &one, const QRect &next) {
        const bool isBeside = next.top() == one.top() && next.bottom() == one.bottom()
            && next.left() > one.right() + 1;
        return one.isEmpty() || next.isEmpty() || (!isBeside && next.top() <= one.bottom());
    };
    QRegion region;
    if (std::ranges::adjacent_find(rects, breaksRows) == rects.end()) {
        region.setRects(rects.data(), int(rects.size()));
    } else {
        for (const QRect &rect : rects)
            region += rect;
    }
    return region;
}

/// Asks the kernel for huge pages, which it is free to refuse. With 4 kB pages each row of the
/// frame is on a different page, so painting down a column spends most of its time on address
/// translation.
void askForHugePages(QImage &image)
{
    if (const auto advise = systemHooks().adviseHugePages)
        advise(image.bits(), size_t(image.sizeInBytes()));
}

} // namespace

Presenter::Presenter(QWindow &window, Scene &scene)
    : m_window(window), m_scene(scene), m_store(&window)
{
}

QSize Presenter::bufferSize() const
{
    return m_window.size() * m_window.devicePixelRatio();
}

void Presenter::skipFrame()
{
    ScenePrivate::of(m_scene).takeDamage(m_nextDamage, false);
    m_isValid = false;
}

bool Presenter::present(Rotation rotation)
{
    DirectOutput *output = DirectOutput::of(m_window);
    if (!m_isValid) {
        if (!output)
            m_store.resize(m_window.size());
        ScenePrivate::of(m_scene).damageAll();
        m_isValid = true;
    }
    ScenePrivate::of(m_scene).takeDamage(m_nextDamage, output || m_storeKeepsPixels);
    if (m_nextDamage.isEmpty())
        return false;
    std::swap(m_damage, m_nextDamage);
    if (output)
        paintDirectly(*output, rotation);
    else
        paintBackingStore(rotation);
    return true;
}

void Presenter::paintDirectly(DirectOutput &output, Rotation rotation)
{
    DirectOutput::Frame &frame = output.frame();
    QImage &pixels = frameBuffer(frame.pixels);
    if (pixels.isNull())
        return;
    const QRect whole(QPoint(), turned(pixels.size(), rotation));
    const auto onDisplay = [&](const QRect &rect) {
        return turned(intersection(rect, whole), whole.size(), rotation);
    };

    // The frame keeps the most recently scrolled area as a ring buffer. When a different area
    // scrolls, it becomes the ring. The old ring's pixels are then out of order, so they are
    // repainted.
    const auto isRing = [&](const Damage::Scroll &scroll) {
        return onDisplay(scroll.viewport) == frame.ring.area();
    };
    if (!m_damage.scrolls().empty() && std::ranges::none_of(m_damage.scrolls(), isRing)) {
        if (frame.ring.isRolled())
            m_damage.add(turned(frame.ring.area(), pixels.size(), inverse(rotation)) & whole);
        frame.ring = ScrollRing(onDisplay(m_damage.scrolls().front().viewport));
    }
    for (const Damage::Scroll &scroll : m_damage.scrolls()) {
        if (isRing(scroll))
            frame.ring.scroll(turned(scroll.by, rotation));
        else
            Surface(pixels, rotation).scroll(scroll.viewport, scroll.by);
    }

    Surface surface(pixels, rotation, frame.ring);
    ScenePrivate::of(m_scene).paint(surface, m_damage.rects(), [&](const QRect &band) {
        const auto update = [&](const QRect &rect) {
            if (const QRect part = onDisplay(intersection(rect, band)); !part.isEmpty())
                output.update(part);
        };
        const QRect copied = m_damage.scrolls().empty() ? QRect() : m_damage.scrolls()[0].viewport;
        for (const Damage::Scroll &scroll : m_damage.scrolls())
            update(scroll.viewport);
        for (const QRect &rect : m_damage.rects()) {
            if (overlap(rect, band))
                subtract(rect, copied, update);
        }
    });
    output.present();
}

void Presenter::paintBackingStore(Rotation rotation)
{
    const QRegion region = regionToPaint(rotation);
    m_store.beginPaint(region);
    if (QImage &pixels = frameBuffer(*static_cast<QImage *>(m_store.paintDevice()));
        !pixels.isNull()) {
        Surface surface(pixels, rotation);
        for (const Damage::Scroll &scroll : m_damage.scrolls())
            surface.scroll(scroll.viewport, scroll.by);
        ScenePrivate::of(m_scene).paint(surface, m_damage.rects());
    }
    m_store.endPaint();
    m_store.flush(region);
}

QRegion Presenter::regionToPaint(Rotation rotation)
{
    const qreal ratio = m_window.devicePixelRatio();
    const QSize upright = m_scene.deviceSize();
    const auto inWindow = [&](const QRect &rect) {
        return scaledOutwards(turned(rect, upright, rotation), 1 / ratio);
    };
    const QRect whole(QPoint(), m_window.size());
    Rects rects;
    if (m_damage.rects().size() > kMaxRegionRects) {
        rects.append(inWindow(m_damage.bounds()) & whole);
    } else {
        for (const Damage::Scroll &scroll : m_damage.scrolls())
            rects.append(inWindow(scroll.viewport) & whole);
        for (const QRect &rect : m_damage.rects())
            rects.append(inWindow(rect) & whole);
    }
    QRegion region = regionOf(rects);

    // If `beginPaint` clears the region, all of the region has to be repainted, and not only the
    // damage.
    if (!m_storeKeepsPixels) {
        const QSize buffer = turned(upright, rotation);
        for (const QRect &rect : region) {
            const QRect pixels = scaledOutwards(rect, ratio) & QRect(QPoint(), buffer);
            m_damage.add(turned(pixels, buffer, inverse(rotation)));
        }
    }
    return region;
}

QImage &Presenter::frameBuffer(QImage &image)
{
    const QSize size = bufferSize().boundedTo(image.size());
    // A scene is opaque, so we can treat linuxfb's ARGB32 as RGB32 and skip the alpha arithmetic.
    const QImage::Format format =
        image.format() == QImage::Format_ARGB32 ? QImage::Format_RGB32 : image.format();
    if (m_frameBuffer.constBits() != image.bits() || m_frameBuffer.size() != size
        || m_frameBuffer.format() != format
        || m_frameBuffer.bytesPerLine() != image.bytesPerLine()) {
        m_frameBuffer =
            QImage(image.bits(), size.width(), size.height(), image.bytesPerLine(), format);
        m_storeKeepsPixels = beginPaintKeepsPixels(m_window, image);
        askForHugePages(m_frameBuffer);
    }
    return m_frameBuffer;
}

} // namespace tactus
