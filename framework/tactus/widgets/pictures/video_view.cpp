#include <tactus/widgets/pictures/video_view.h>

namespace tactus {

VideoView::VideoView(Source<QImage> frames, Fit fit) : m_fit(fit)
{
    bindFrame(std::move(frames));
}

void VideoView::setFrame(const QImage &frame)
{
    if (!checkThread() || frame.cacheKey() == m_frame.cacheKey())
        return;
    if (std::exchange(m_frame, frame).size() == frame.size())
        repaint();
    else
        relayout();
}

void VideoView::bindFrame(Source<QImage> frames)
{
    bindSetter(&VideoView::setFrame, std::move(frames), &VideoView::setStale);
}

void VideoView::setFit(Fit fit)
{
    if (assign(m_fit, fit))
        repaint();
}

void VideoView::setMirrored(bool mirrored)
{
    if (!assign(m_isMirrored, mirrored))
        return;
    repaint();
    TACTUS_EMIT(mirroredChanged(mirrored));
}

void VideoView::setStale(bool stale)
{
    if (!assign(m_isStale, stale))
        return;
    repaint();
    TACTUS_EMIT(staleChanged(stale));
}

void VideoView::paint(Painter &painter) const
{
    const Style &backdrop = style("video");
    painter.box(rect(), backdrop);
    painter.frame(rect(), m_frame, m_fit, backdrop.box.radius, m_isMirrored);
    if (m_isStale || m_frame.isNull()) {
        const Style &veil = style("video/stale");
        const qreal side = std::min({veil.iconSize, rect().width() / 2, rect().height() / 2});
        painter.box(rect(), BoxStyle{.fill = veil.box.fill, .radius = backdrop.box.radius});
        painter.icon(centeredIn(rect(), {side, side}), "videocam_off", veil.text.color);
    }
}

QSizeF VideoView::measure(qreal maxWidth) const
{
    const QSizeF own = m_frame.isNull() ? style("video").minSize : QSizeF(m_frame.size());
    return own.width() > maxWidth ? own * (maxWidth / own.width()) : own;
}

Semantics VideoView::describe() const
{
    return {QAccessible::Animation, tr("Video"),
            m_isStale || m_frame.isNull() ? tr("No picture") : QString()};
}

} // namespace tactus
