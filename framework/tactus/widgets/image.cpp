#include <tactus/widgets/image.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/pictures/image_file.h>

namespace tactus {

Image::Image(QImage image, Fit fit) : m_image(std::move(image)), m_fit(fit) { }

Image::Image(const QString &path, Fit fit) : m_fit(fit)
{
    setSource(path);
}

Image::~Image() = default;

const QImage &Image::image() const
{
    const bool hasFrame = m_file && m_file->player && !m_file->player->frame().isNull();
    return hasFrame ? m_file->player->frame() : m_image;
}

void Image::setImage(const QImage &image)
{
    if (!checkThread())
        return;
    const bool hadFile = std::exchange(m_file, nullptr) != nullptr;
    if (!hadFile && image.cacheKey() == m_image.cacheKey())
        return;
    if (std::exchange(m_image, image).size() == image.size() && !hadFile)
        repaint();
    else
        relayout();
    if (hadFile)
        TACTUS_EMIT(sourceChanged());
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
    if (m_file->picture && !path.isEmpty())
        m_report.schedule([this] { reportOutcome(); });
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
        relayout();
}

void Image::setPlaying(bool playing)
{
    if (!assign(m_isPlaying, playing))
        return;
    updatePlayer();
    TACTUS_EMIT(playingChanged(playing));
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
    const QRectF area = pictureArea();
    painter.box(rect(), frame);
    if (status() != Status::Ready)
        paintPlaceholder(painter, area, frame.box.radius);
    else if (m_file && m_file->player)
        painter.frame(area, image(), m_fit, frame.box.radius);
    else if (m_file && !m_file->detail.image.isNull())
        paintWithDetail(painter, area, frame.box.radius);
    else
        painter.picture(area, m_image, m_fit, frame.box.radius);
}

void Image::paintWithDetail(Painter &painter, const QRectF &area, qreal radius) const
{
    const QRectF whole = uncroppedRect();
    const QRectF shown = whole & area;
    const QRectF detail = fromUnitSquare(whole).mapRect(m_file->detail.part);
    if (m_image.hasAlphaChannel()) {
        // The blurred picture would show through the sharp part, so it is painted only around it.
        const QRectF hole = detail & shown;
        for (const QRectF &side :
             {QRectF(shown.topLeft(), QPointF(shown.right(), hole.top())),
              QRectF(QPointF(shown.left(), hole.bottom()), shown.bottomRight()),
              QRectF(QPointF(shown.left(), hole.top()), hole.bottomLeft()),
              QRectF(hole.topRight(), QPointF(shown.right(), hole.bottom()))}) {
            painter.setClip(side);
            painter.picture(side.isValid() ? area : QRectF(), m_image, m_fit, radius);
        }
    } else {
        painter.picture(area, m_image, m_fit, radius);
    }
    painter.setClip(shown, radius);
    painter.picture(detail, m_file->detail.image, Fit::Stretch);
    painter.setClip(std::nullopt);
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

} // namespace tactus
