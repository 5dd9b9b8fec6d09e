#include <tactus/paint/placed_painter.h>

#include <tactus/core/guarded_call.h>

#include <QPaintEngine>
#include <QPainter>

namespace tactus {
namespace {

/// A painter that is opened on this device continues `outer`, and takes the transform that it
/// finds as fixed. Qt draws a QWidget into a transformed painter in the same way.
class SharingDevice : public QPaintDevice {
public:
    SharingDevice(QPainter &outer, QSize size)
        : m_outer(outer), m_image(*outer.device()), m_size(size)
    {
    }

    QPaintEngine *paintEngine() const override { return m_outer.paintEngine(); }

private:
    QPainter *sharedPainter() const override { return &m_outer; }

    int metric(PaintDeviceMetric metric) const override
    {
        if (metric == PdmWidth || metric == PdmHeight)
            return metric == PdmWidth ? m_size.width() : m_size.height();
        return qt_paint_device_metric(&m_image, metric);
    }

    QPainter &m_outer;
    const QPaintDevice &m_image;
    QSize m_size;
};

} // namespace

void paintPlaced(QImage &target, const PainterPlace &place, const PaintFunction &function)
{
    // An image's paint engine would remember the clip and the device after they are gone, so the
    // pixels are borrowed by an image that goes with them.
    QImage image(target.bits(), target.width(), target.height(), target.bytesPerLine(),
                 target.format());
    image.setDevicePixelRatio(place.pixelRatio);
    const bool isClipped = place.clip != image.rect();
    if (isClipped)
        image.paintEngine()->setSystemClip(place.clip);
    QPainter outer(&image);
    SharingDevice device(outer, place.size);
    outer.scale(1 / place.pixelRatio, 1 / place.pixelRatio);
    if (isClipped) {
        // The first painter on a device moves the system clip by its transform, so let that be one
        // without any. The ordinary clip lets the function ask what it can leave out.
        QPainter(&device).end();
        outer.setClipRegion(place.clip);
    }
    outer.setTransform(place.toPixels, true);
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    callGuarded("Custom painting", [&] { function(painter); });
}

} // namespace tactus
