// Image loads its files through these classes. This header is not part of the public API.
#pragma once

#include <tactus/core/cache.h>

#include <QImage>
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

struct DecodedPicture {
    QImage image{}; ///< It is null if the file cannot be shown, and `error` says why.
    QSize fullSize{}; ///< The picture's unscaled size, after any EXIF rotation.
    QString error{};

    /// Returns whether this image is sharp enough to cover `size` device pixels, or decoding the
    /// file again would not improve it.
    bool serves(QSize size) const;
};

/// Decodes picture files on a background thread, and caches the results. It decodes one file at a
/// time, in the order of the requests, which limits the memory that it needs. Call it only on the
/// GUI thread, where it also calls back.
class PictureLoader : public QObject {
public:
    using Callback = std::function<void(const DecodedPicture &)>;

    struct Request {
        PictureFile file;
        QSize size; ///< The area that the picture has to cover, in device pixels.
        Callback onArrival;
    };

    /// Returns the one loader, which lives as long as the application.
    static PictureLoader &instance();

    std::optional<DecodedPicture> cached(const PictureFile &file) const;
    /// Queues a file for decoding. `onArrival` is called later, and only if the caller still holds
    /// the returned pointer.
    std::shared_ptr<Request> request(const PictureFile &file, QSize size, Callback onArrival);
    /// Blocks until all requests have been answered. It returns false if there were none.
    bool finishAll();

private:
    void advance();
    void advanceLater();
    void takeResult();
    void startDecoding(const Request &request);

    Cache<PictureFile, DecodedPicture> m_cache;
    std::deque<std::weak_ptr<Request>> m_queue;
    std::optional<PictureFile> m_decoding;
    DecodedPicture m_result; // Only the worker thread may touch this until it sets `m_hasResult`.
    std::atomic<bool> m_hasResult = false;
    // This is declared last, so that its thread ends before the other members are destroyed.
    QThreadPool m_worker;
};

} // namespace tactus
