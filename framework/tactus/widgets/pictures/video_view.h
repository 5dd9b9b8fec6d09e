#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Shows the frames of a camera or a video decoder. Post them to a `Feed<QImage>` from any thread,
/// and the latest one is shown.
///
/// A frame in Format_RGB32 goes straight to the screen, and is scaled and turned on the way. Any
/// other format is converted first. While the feed is stale, the last frame is dimmed and marked,
/// so that a frozen camera does not pass for a live one.
class TACTUS_EXPORT VideoView : public Node {
    Q_OBJECT
    Q_PROPERTY(bool mirrored READ isMirrored WRITE setMirrored NOTIFY mirroredChanged)
    Q_PROPERTY(bool stale READ isStale NOTIFY staleChanged)

public:
    explicit VideoView(Source<QImage> frames = {}, Fit fit = Fit::Contain);

    const QImage &frame() const { return m_frame; }
    /// Shows a frame, on the GUI thread. Its pixels must not change while a copy of it exists. A
    /// null image shows the placeholder.
    void setFrame(const QImage &frame);
    void bindFrame(Source<QImage> frames);

    void setFit(Fit fit);
    bool isMirrored() const { return m_isMirrored; }
    /// Swaps left and right, as people expect of a camera that faces them.
    void setMirrored(bool mirrored);
    /// Whether the frames come from a feed that is stale.
    bool isStale() const { return m_isStale; }

signals:
    void mirroredChanged(bool isMirrored);
    void staleChanged(bool isStale);

protected:
    void paint(Painter &painter) const override;
    /// Returns the size of the frame, scaled down to fit `maxWidth`.
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;

private:
    void setStale(bool stale);

    QImage m_frame;
    Fit m_fit;
    bool m_isMirrored = false;
    bool m_isStale = false;
};

} // namespace tactus
