#include <tactus/widgets/controls/picture_loader.h>

#include <tactus/core/logging.h>
#include <tactus/widgets/image.h>

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>

namespace tactus {
namespace {

/// Returns the smallest size with the aspect ratio of `full` that covers `area`. It is never larger
/// than `full`.
QSize sizeToCover(QSize full, QSize area)
{
    return QSizeF(full).scaled(area, Qt::KeepAspectRatioByExpanding).boundedTo(full).toSize();
}

DecodedPicture decodePicture(const QString &path, QSize area)
{
    if (!QFileInfo(path).isFile())
        return {.error = QStringLiteral("there is no such file")};
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize stored = reader.size();
    if (stored.isEmpty())
        return {.error = QStringLiteral("it is unreadable, damaged or in an unknown format")};
    if (qint64(stored.width()) * stored.height() > Image::kMaxPixels) {
        return {.error = QStringLiteral("%1 x %2 is over the limit of %3 pixels")
                             .arg(stored.width())
                             .arg(stored.height())
                             .arg(Image::kMaxPixels)};
    }

    // QImageReader scales before it applies the EXIF rotation, so the area has to be turned to
    // match.
    const bool isOnItsSide = reader.transformation() & QImageIOHandler::TransformationRotate90;
    const QSize scaled = sizeToCover(stored, isOnItsSide ? area.transposed() : area);
    if (scaled != stored)
        reader.setScaledSize(scaled);
    QImage image = reader.read();
    if (image.isNull())
        return {.error = reader.errorString()};
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                            : QImage::Format_RGB32);
    image.setDevicePixelRatio(1);
    if (scaled == stored)
        // We trust the decoded size, since the file's header may have been wrong.
        return {image, image.size()};
    return {image, isOnItsSide ? stored.transposed() : stored};
}

} // namespace

PictureFile PictureFile::at(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return {path};
    return {path, info.size(), info.lastModified().toMSecsSinceEpoch()};
}

bool DecodedPicture::serves(QSize size) const
{
    // A slightly small image is accepted, so that a widget which grows in an animation does not
    // decode its file on every frame.
    constexpr qreal kSlack = 1.1;
    return image.isNull() || image.width() * kSlack >= sizeToCover(fullSize, size).width();
}

PictureLoader &PictureLoader::instance()
{
    static std::unique_ptr<PictureLoader> loader;
    if (!loader) {
        loader = std::make_unique<PictureLoader>();
        // The loader must be destroyed while Qt's image plugins are still loaded.
        qAddPostRoutine([] { loader.reset(); });
    }
    return *loader;
}

std::optional<DecodedPicture> PictureLoader::cached(const PictureFile &file) const
{
    const DecodedPicture *picture = m_cache.find(file);
    return picture ? std::optional(*picture) : std::nullopt;
}

std::shared_ptr<PictureLoader::Request> PictureLoader::request(const PictureFile &file, QSize size,
                                                               Callback onArrival)
{
    auto made = std::make_shared<Request>(Request{file, size, std::move(onArrival)});
    if (m_queue.empty())
        advanceLater();
    m_queue.push_back(made);
    return made;
}

bool PictureLoader::finishAll()
{
    const bool hasWork = !m_queue.empty();
    while (!m_queue.empty()) {
        m_worker.waitForDone();
        advance();
    }
    return hasWork;
}

void PictureLoader::advanceLater()
{
    QMetaObject::invokeMethod(this, &PictureLoader::advance, Qt::QueuedConnection);
}

void PictureLoader::advance()
{
    if (m_hasResult.exchange(false))
        takeResult();
    while (!m_decoding && !m_queue.empty()) {
        const std::shared_ptr<Request> next = m_queue.front().lock();
        const std::optional<DecodedPicture> known = next ? cached(next->file) : std::nullopt;
        if (next && !(known && known->serves(next->size))) {
            startDecoding(*next);
            return;
        }
        m_queue.pop_front();
        if (known)
            next->onArrival(*known);
    }
}

void PictureLoader::startDecoding(const Request &request)
{
    m_decoding = request.file;
    m_worker.start([this, path = request.file.path, size = request.size] {
        m_result = decodePicture(path, size);
        m_hasResult = true;
        advanceLater();
    });
}

void PictureLoader::takeResult()
{
    const PictureFile file = *std::exchange(m_decoding, std::nullopt);
    const DecodedPicture picture = std::exchange(m_result, {});
    if (picture.image.isNull()) {
        qCWarning(logGeneral, "Cannot show the picture %s: %s.", qUtf8Printable(file.path),
                  qUtf8Printable(picture.error));
    }
    constexpr qsizetype kOverhead = 1024;
    m_cache.insert(file, picture, picture.image.sizeInBytes() + kOverhead);

    // The first request gets the picture directly, because the cache may not keep it.
    const std::shared_ptr<Request> first = m_queue.front().lock();
    m_queue.pop_front();
    if (first)
        first->onArrival(picture);
}

} // namespace tactus
