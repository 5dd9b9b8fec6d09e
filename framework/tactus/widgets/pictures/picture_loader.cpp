#include <tactus/widgets/pictures/picture_loader.h>

#include <tactus/core/logging.h>

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>

namespace tactus {

PictureFile PictureFile::at(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return {path};
    return {path, info.size(), info.lastModified().toMSecsSinceEpoch()};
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

std::shared_ptr<PictureLoader::Request>
PictureLoader::request(const PictureFile &file, const PictureNeed &need, Callback onArrival)
{
    auto made = std::make_shared<Request>(Request{file, need, std::move(onArrival)});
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
        const std::optional<DecodedPicture> known =
            next && !next->need.part.isValid() ? cached(next->file) : std::nullopt;
        if (next && !(known && known->serves(next->need))) {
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
    m_isDecodingPart = request.need.part.isValid();
    m_worker.start([this, path = request.file.path, need = request.need] {
        m_result = decodePicture(path, need);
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
    if (!m_isDecodingPart)
        m_cache.insert(file, picture, picture.image.sizeInBytes() + kOverhead);

    // The first request gets the picture directly, because the cache may not keep it.
    const std::shared_ptr<Request> first = m_queue.front().lock();
    m_queue.pop_front();
    if (first)
        first->onArrival(picture);
}

} // namespace tactus
