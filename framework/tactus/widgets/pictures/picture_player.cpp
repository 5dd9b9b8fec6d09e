#include <tactus/widgets/pictures/picture_player.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/pictures/picture_loader.h>

#include <QImageReader>

namespace tactus {

/// The state of the decoder. Only the one job that is decoding a frame may touch it.
struct PicturePlayer::Stream {
    QString path;
    QSize size;
    std::optional<QImageReader> reader{};
    int repeats = 0;

    Frame read()
    {
        QImage image = reader ? readPaintable(*reader) : QImage();
        if (image.isNull()
            && (!reader || reader->loopCount() < 0 || repeats++ < reader->loopCount())) {
            openPicture(reader.emplace(), path);
            if (reader->size() != size)
                reader->setScaledSize(size);
            image = readPaintable(*reader);
        }
        // Files that ask for next to no delay are made for browsers, which wait 100 ms.
        const std::chrono::milliseconds delay(reader->nextImageDelay());
        return {image, delay > 10ms ? delay : 100ms};
    }
};

PicturePlayer::PicturePlayer(Node &node, const QString &path, QSize size,
                             std::function<bool()> isInView)
    : m_node(node),
      m_isInView(std::move(isInView)),
      m_stream(std::make_shared<Stream>()),
      m_timer(node.makeTimer())
{
    m_stream->path = path;
    m_stream->size = size;
    decodeNext();
    showNextAfter({});
}

void PicturePlayer::decodeNext()
{
    const auto job = std::make_shared<std::packaged_task<Frame()>>(
        [stream = m_stream] { return stream->read(); });
    m_next = job->get_future();
    PictureLoader::instance().runInBackground([job] { (*job)(); });
}

void PicturePlayer::showNextAfter(Duration time)
{
    m_timer.start(time, [this] { showNext(); });
}

void PicturePlayer::showNext()
{
    if (!m_isInView()) {
        showNextAfter(250ms);
        return;
    }
    // A slow decoder slows the animation down, and never the screen. A test's clock would always
    // outrun the decoder, so there we wait for it.
    const bool mayWait = dynamic_cast<VirtualClock *>(&m_node.scene()->clock()) != nullptr;
    if (!mayWait && m_next.wait_for(0s) != std::future_status::ready) {
        showNextAfter(10ms);
        return;
    }
    const Frame next = m_next.get();
    if (next.image.isNull()) {
        m_stream.reset();
        return;
    }
    m_frame = next.image;
    m_node.repaint();
    decodeNext();
    showNextAfter(next.time);
}

} // namespace tactus
