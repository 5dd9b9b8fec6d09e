// Image plays its animated files through this class. This header is not part of the public API.
#pragma once

#include <tactus/core/timer.h>

#include <QImage>

#include <future>

namespace tactus {

class Node;

/// Plays a GIF or WebP file from its start. Each frame is decoded on a background thread while the
/// one before it is shown, so the memory does not depend on the number of frames.
class PicturePlayer {
public:
    /// `node` must be active, and must destroy the player when it no longer is. `isInView` is asked
    /// before each frame, and the animation waits while it returns false.
    PicturePlayer(Node &node, const QString &path, QSize size, std::function<bool()> isInView);

    /// The frame to show now. It is null until the first one has been decoded.
    const QImage &frame() const { return m_frame; }

private:
    struct Stream;
    struct Frame {
        QImage image; ///< It is null after the last frame.
        Duration time{};
    };

    void decodeNext();
    void showNext();
    void showNextAfter(Duration time);

    Node &m_node;
    std::function<bool()> m_isInView;
    std::shared_ptr<Stream> m_stream;
    std::future<Frame> m_next;
    QImage m_frame;
    Timer m_timer;
};

} // namespace tactus
