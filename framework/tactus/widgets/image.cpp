#include <tactus/widgets/image.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/controls/picture_loader.h>

namespace tactus {

struct Image::File {
    PictureFile file;
    std::optional<DecodedPicture> picture;
    std::shared_ptr<PictureLoader::Request> request;
};

Image::Image(QImage image, Fit fit) : m_image(std::move(image)), m_fit(fit) { }

Image::Image(const QString &path, Fit fit) : m_fit(fit)
{
    setSource(path);
}

Image::~Image() = default;

void Image::setImage(const QImage &image)
{
    if (!checkThread())
        return;
    if (m_file) {
        m_file.reset();
        relayout();
    }
    if (image.cacheKey() == m_image.cacheKey())
        return;
    if (std::exchange(m_image, image).size() == image.size())
        repaint();
    else
        relayout();
}

QString Image::source() const
{
    return m_file ? m_file->file.path : QString();
}

void Image::setSource(const QString &path)
{
    if (!checkThread())
        return;
    const PictureFile file = PictureFile::at(path);
    if (m_file && m_file->file == file)
        return;
    m_file = std::make_unique<File>();
    m_file->file = file;
    m_file->picture = path.isEmpty() ? DecodedPicture() : PictureLoader::instance().cached(file);
    m_image = m_file->picture ? m_file->picture->image : QImage();
    relayout();
    TACTUS_EMIT(sourceChanged());
}

Image::Status Image::status() const
{
    if (!m_file || !m_image.isNull())
        return Status::Ready;
    return m_file->picture ? Status::Missing : Status::Loading;
}

void Image::setFit(Fit fit)
{
    if (assign(m_fit, fit))
        repaint();
}

void Image::setAspectRatio(qreal ratio)
{
    if (!checkThread())
        return;
    const qreal usable = std::isfinite(ratio) && ratio > 0 ? ratio : 0;
    if (std::exchange(m_aspectRatio, usable) != usable)
        relayout();
}

void Image::setPlaceholderIcon(const QString &name)
{
    if (assign(m_placeholderIcon, name))
        repaint();
}

void Image::waitForPictures(Scene &scene)
{
    // A loaded picture can change the layout, after which an image may need a larger decode.
    do
        scene.sync();
    while (PictureLoader::instance().finishAll());
}

void Image::paint(Painter &painter) const
{
    const Style &frame = style("image");
    const QRectF area = rect().marginsRemoved(frame.padding);
    painter.box(rect(), frame);
    if (status() == Status::Ready)
        painter.picture(area, m_image, m_fit, frame.box.radius);
    else
        paintPlaceholder(painter, area, frame.box.radius);
}

void Image::paintPlaceholder(Painter &painter, const QRectF &area, qreal radius) const
{
    Style placeholder = style("image/placeholder");
    placeholder.box.radius = std::max(placeholder.box.radius, radius);
    painter.box(area, placeholder);
    if (status() == Status::Missing) {
        const qreal side =
            std::min(placeholder.iconSize, std::min(area.width(), area.height()) / 2);
        painter.icon(centeredIn(area, {side, side}), m_placeholderIcon, placeholder.text.color);
    }
}

QSizeF Image::measure(qreal maxWidth) const
{
    const Style &frame = style("image");
    const qreal width = frame.innerWidth(maxWidth);
    if (m_aspectRatio > 0) {
        const std::optional<Length> &given = sizing().height;
        const QMarginsF &margins = frame.padding;
        qreal wanted = std::isinf(width) ? style("image/placeholder").minSize.width() : width;
        if (given) {
            const qreal height = styleSheet().pixels(*given) - margins.top() - margins.bottom();
            wanted = std::min(width, height * m_aspectRatio);
        }
        return frame.sizeFor(QSizeF(wanted, wanted / m_aspectRatio));
    }

    QSizeF own = m_image.size();
    if (m_file)
        own = m_image.isNull() ? style("image/placeholder").minSize : m_file->picture->fullSize;
    return frame.sizeFor(own.width() > width ? own * (width / own.width()) : own);
}

void Image::arrange()
{
    Node::arrange();
    if (m_file && scene())
        requestPicture();
}

void Image::requestPicture()
{
    const QSize needed = (rect().size() * scene()->scale()).toSize().expandedTo({1, 1});
    if (m_file->picture && m_file->picture->serves(needed)) {
        m_file->request.reset();
    } else if (m_file->request) {
        m_file->request->size = needed;
    } else {
        m_file->request = PictureLoader::instance().request(m_file->file, needed,
                                                            [this](const DecodedPicture &picture) {
                                                                m_file->request.reset();
                                                                m_file->picture = picture;
                                                                m_image = picture.image;
                                                                relayout();
                                                            });
    }
}

} // namespace tactus
