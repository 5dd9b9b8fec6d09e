#include <tactus/platform/presenter.h>

#include <QGuiApplication>
#include <QWindow>

#include <sys/mman.h>
#include <unistd.h>

namespace tactus {
namespace {

/// Past this, building a QRegion costs more than it saves.
constexpr size_t kMaxRegionRects = 12;

/// Elsewhere (eglfs, Wayland), `beginPaint` clears its region, so no pixel in it can be reused.
bool beginPaintKeepsPixels()
{
    const QString platform = QGuiApplication::platformName();
    return platform == u"offscreen" || platform == u"linuxfb" || platform == u"xcb";
}

QRect scaledOutwards(const QRect &rect, qreal factor)
{
    return QRectF(QPointF(rect.topLeft()) * factor, QSizeF(rect.size()) * factor).toAlignedRect();
}

using Rects = QVarLengthArray<QRect, 16>;

/// Uniting rectangles is slow. It is needless if, sorted, they form the rows that a QRegion keeps.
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

/// Each row of a frame buffer lies on another 4 kB page, so painting down a column mostly waits for
/// address translation. This is only advice, which a kernel may ignore.
void askForHugePages(QImage &image)
{
    const auto pageSize = size_t(sysconf(_SC_PAGESIZE));
    void *start = image.bits();
    size_t length = image.sizeInBytes();
    if (std::align(pageSize, pageSize, start, length))
        madvise(start, length / pageSize * pageSize, MADV_HUGEPAGE);
}

} // namespace

Presenter::Presenter(QWindow &window, Scene &scene)
    : m_window(window), m_scene(scene), m_store(&window), m_keepsPixels(beginPaintKeepsPixels())
{
}

QSize Presenter::bufferSize() const
{
    return m_window.size() * m_window.devicePixelRatio();
}

void Presenter::skipFrame()
{
    m_scene.takeDamage(m_nextDamage, false);
    m_isValid = false;
}

bool Presenter::present(Rotation rotation)
{
    if (!m_isValid) {
        m_store.resize(m_window.size());
        m_scene.damageAll();
        m_isValid = true;
    }
    m_scene.takeDamage(m_nextDamage, m_keepsPixels && !m_window.format().hasAlpha());
    if (m_nextDamage.isEmpty())
        return false;
    std::swap(m_damage, m_nextDamage);

    const QRegion region = regionToPaint(rotation);
    m_store.beginPaint(region);
    if (QImage &pixels = frameBuffer(); !pixels.isNull()) {
        Surface surface(pixels, rotation);
        m_scene.paint(surface, m_damage);
    }
    m_store.endPaint();
    m_store.flush(region);
    return true;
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

    // All that `beginPaint` may clear has to be painted again.
    if (!m_keepsPixels || m_window.format().hasAlpha()) {
        const QSize buffer = turned(upright, rotation);
        for (const QRect &rect : region) {
            const QRect pixels = scaledOutwards(rect, ratio) & QRect(QPoint(), buffer);
            m_damage.add(turned(pixels, buffer, inverse(rotation)));
        }
    }
    return region;
}

QImage &Presenter::frameBuffer()
{
    auto &image = *static_cast<QImage *>(m_store.paintDevice());
    const QSize size = bufferSize().boundedTo(image.size());
    if (m_frameBuffer.constBits() != image.bits() || m_frameBuffer.size() != size
        || m_frameBuffer.format() != image.format()
        || m_frameBuffer.bytesPerLine() != image.bytesPerLine()) {
        m_frameBuffer =
            QImage(image.bits(), size.width(), size.height(), image.bytesPerLine(), image.format());
        askForHugePages(m_frameBuffer);
    }
    return m_frameBuffer;
}

} // namespace tactus
