// The part of Image that decides what to decode, and when.
#include <tactus/widgets/pictures/image_file.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/scrolling/zoom_view.h>

namespace tactus {

void Image::arrange()
{
    Node::arrange();
    if (!m_file || !scene())
        return;
    requestPicture(pictureArea().size() * magnification());
    updatePlayer();
    followZoom();
}

void Image::onActivated()
{
    if (m_file)
        rearrange();
}

void Image::onDeactivated()
{
    disconnect(m_viewWatch);
    if (!m_file)
        return;
    updatePlayer();
    m_file->detailRequest.reset();
    m_file->detailNeed = {};
    if (!std::exchange(m_file->detail, {}).image.isNull())
        repaint();
}

void Image::preload(QSizeF size)
{
    if (checkThread() && m_file && scene() && !m_file->picture && !m_file->request)
        requestPicture(size * scene()->scale());
}

qreal Image::magnification() const
{
    return scene()->scale() * std::sqrt(std::abs(sceneTransform().determinant()));
}

QRectF Image::uncroppedRect() const
{
    const QRectF area = pictureArea();
    if (m_fit == Fit::Stretch)
        return area;
    const auto mode = m_fit == Fit::Contain ? Qt::KeepAspectRatio : Qt::KeepAspectRatioByExpanding;
    return centeredIn(area, QSizeF(m_file->picture->fullSize).scaled(area.size(), mode));
}

QRectF Image::areaInView() const
{
    QRectF inView = scene()->root().rect();
    for (const Node *node = parentNode(); node; node = node->parentNode()) {
        if (node->clips())
            inView &= node->sceneRect();
    }
    return sceneTransform().inverted().mapRect(inView) & pictureArea();
}

/// Nothing tells a node that an ancestor has zoomed or panned. An image that may need more detail
/// therefore looks at the view in each frame that is painted anyway.
void Image::followZoom()
{
    disconnect(m_viewWatch);
    const std::optional<DecodedPicture> &picture = m_file->picture;
    const QSizeF sharp = picture && !m_image.isNull()
        ? picture->sharpSize({pictureArea().size() * magnification(), m_fit})
        : QSizeF(0, 0);
    const bool isHuge = sharp.width() * sharp.height() > DecodedPicture::kMostPixels;
    if (!isActive() || !(isHuge || m_file->detailNeed.part.isValid() || ZoomView::around(*this)))
        return;
    const auto check = [this] {
        m_viewCheck.schedule([this] {
            if (!m_file)
                return;
            requestPicture(pictureArea().size() * magnification());
            requestDetail();
        });
    };
    m_viewWatch = connect(scene(), &Scene::frameNeeded, this, check);
    check();
}

void Image::requestPicture(QSizeF pixels)
{
    const PictureNeed need{pixels.expandedTo({1, 1}), m_fit};
    if (m_file->hasGone || (m_file->picture && m_file->picture->serves(need))) {
        m_file->request.reset();
    } else if (m_file->request) {
        m_file->request->need = need;
    } else {
        const auto take = [this](const DecodedPicture &picture) {
            m_file->request.reset();
            m_file->hasGone = picture.image.isNull() && !m_image.isNull();
            if (m_file->hasGone)
                return;
            m_file->picture = picture;
            m_file->player.reset();
            m_image = picture.image;
            relayout();
            reportOutcome();
        };
        m_file->request = PictureLoader::instance().request(m_file->file, need, take);
    }
}

void Image::requestDetail()
{
    if (m_image.isNull() || m_file->hasGone || m_file->picture->isAnimated || m_file->request
        || m_file->detailRequest)
        return;
    PictureNeed need{pictureArea().size() * magnification(), m_fit};
    const QRectF inView =
        fromUnitSquare(uncroppedRect()).inverted().mapRect(areaInView()) & QRectF(0, 0, 1, 1);
    const qreal slack = m_file->picture->isVector ? 1.01 : 1.1;
    const qreal sharpWidth = m_file->picture->sharpSize(need).width();
    if (!inView.isValid() || m_image.width() * slack + 1 >= sharpWidth) {
        m_file->detailNeed = {};
        if (!std::exchange(m_file->detail, {}).image.isNull())
            repaint();
        return;
    }
    const PictureNeed &last = m_file->detailNeed;
    if (last.part.adjusted(-1e-9, -1e-9, 1e-9, 1e-9).contains(inView)
        && m_file->picture->sharpSize(last).width() * slack >= sharpWidth) {
        return;
    }
    // The margin lets the user pan a little before more has to be decoded.
    const QSizeF margin = inView.size() / 8;
    const auto widened = [&](qreal times) {
        const QSizeF by = margin * times;
        return inView.adjusted(-by.width(), -by.height(), by.width(), by.height())
            & QRectF(0, 0, 1, 1);
    };
    need.part = widened(2);
    m_file->detailNeed = {need.area, m_fit, widened(1)};
    m_file->detailRequest =
        PictureLoader::instance().request(m_file->file, need, [this](const DecodedPicture &detail) {
            m_file->detailRequest.reset();
            m_file->detail = detail;
            relayout();
        });
}

void Image::updatePlayer()
{
    if (!m_file)
        return;
    const bool plays = m_isPlaying && isActive() && m_file->picture && m_file->picture->isAnimated
        && !styleSheet().environment().reducedMotion;
    if (plays == m_file->player.has_value())
        return;
    if (plays) {
        m_file->player.emplace(*this, m_file->file.path, m_image.size(),
                               [this] { return areaInView().isValid(); });
    } else {
        m_file->player.reset();
    }
    repaint();
}

void Image::reportOutcome()
{
    if (!m_file || !m_file->picture || source().isEmpty()
        || std::exchange(m_file->isReported, true))
        return;
    if (m_image.isNull())
        TACTUS_EMIT(failed(QString(m_file->picture->error)));
    else
        TACTUS_EMIT(loaded());
}

} // namespace tactus
