// Image loads its files through these classes. This header is not part of the public API.
#pragma once

#include <tactus/core/cache.h>
#include <tactus/widgets/pictures/picture_decoder.h>

#include <QThreadPool>

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace tactus {

/// Identifies one version of a picture file. Saving the file again gives a different identity.
struct PictureFile {
    QString path;
    qint64 bytes = 0;
    qint64 modified = 0;

    static PictureFile at(const QString &path);

    bool operator==(const PictureFile &) const = default;
    friend size_t qHash(const PictureFile &file, size_t seed) { return qHash(file.path, seed); }
};

/// Decodes picture files on a background thread, and caches the whole ones. It decodes one file at
/// a time, in the order of the requests, which limits the memory that it needs. Call it only on the
/// GUI thread, where it also calls back.
class PictureLoader : public QObject {
public:
    using Callback = std::function<void(const DecodedPicture &)>;

    struct Request {
        PictureFile file;
        PictureNeed need;
        Callback onArrival;
    };

    /// Returns the one loader, which lives as long as the application.
    static PictureLoader &instance();

    std::optional<DecodedPicture> cached(const PictureFile &file) const;
    /// Queues a file for decoding. `onArrival` is called later, and only if the caller still holds
    /// the returned pointer.
    std::shared_ptr<Request> request(const PictureFile &file, const PictureNeed &need,
                                     Callback onArrival);
    /// Blocks until all requests have been answered. It returns false if there were none.
    bool finishAll();
    /// Runs a job that uses Qt's image plugins, without waiting for the queue.
    void runInBackground(const std::function<void()> &job) { m_animations.start(job); }

private:
    void advance();
    void advanceLater();
    void takeResult();
    void startDecoding(const Request &request);

    Cache<PictureFile, DecodedPicture> m_cache;
    std::deque<std::weak_ptr<Request>> m_queue;
    std::optional<PictureFile> m_decoding;
    bool m_isDecodingPart = false;
    DecodedPicture m_result; // Only the worker thread may touch this until it sets `m_hasResult`.
    std::atomic<bool> m_hasResult = false;
    // These are declared last, so that their threads end before the other members are destroyed.
    QThreadPool m_animations;
    QThreadPool m_worker;
};

} // namespace tactus
