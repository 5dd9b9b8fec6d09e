#include <tactus/widgets/image.h>

namespace tactus {

Image::Image(QImage image, Fit fit) : m_image(std::move(image)), m_fit(fit) { }

void Image::setImage(const QImage &image)
{
    if (image.cacheKey() == m_image.cacheKey())
        return;
    if (std::exchange(m_image, image).size() == image.size())
        repaint();
    else
        relayout();
}

void Image::setFit(Fit fit)
{
    if (std::exchange(m_fit, fit) != fit)
        repaint();
}

void Image::paint(Painter &painter) const
{
    const Style &frame = style("image");
    painter.box(rect(), frame);
    painter.picture(rect().marginsRemoved(frame.padding), m_image, m_fit, frame.box.radius);
}

QSizeF Image::measure(qreal maxWidth) const
{
    const Style &frame = style("image");
    const QSizeF own = m_image.size();
    const qreal width = frame.innerWidth(maxWidth);
    return frame.sizeFor(own.width() > width ? own * (width / own.width()) : own);
}

} // namespace tactus
