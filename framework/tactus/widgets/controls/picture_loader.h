// How Image gets its files. Not part of the API.
#pragma once

#include <QCache>
#include <QImage>
#include <QThreadPool>

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace tactus {

/// One version of a file: saving it again makes it another.
struct PictureFile {
    QString path;
    qint64 bytes = 0;
    qint64 modified = 0;

    static PictureFile at(const QString &path);

    bool operator==(const PictureFile &) const = default;
    friend size_t qHash(const PictureFile &file, size_t seed) { return qHash(file.path, seed); }
};

struct DecodedPicture {
    QImage image{}; ///< Null if the file cannot be shown.
    QSize fullSize{}; ///< Upright.
    QString error{};

    /// Whether decoding it again for `size` device pixels would gain nothing worth having.
    bool serves(QSize size) const;
};

/// Decodes files in the order they are asked for, one at a time, which bounds the memory it takes.
/// Everything here is called, and calls back, on the GUI thread.
class PictureLoader : public QObject {
public:
    using Callback = std::function<void(const DecodedPicture &)>;

    struct Request {
        PictureFile file;
        QSize size; ///< The device pixels to cover.
        Callback onArrival;
    };

    /// Lives as long as the application.
    static PictureLoader &instance();

    std::optional<DecodedPicture> cached(const PictureFile &file) const;
    /// Calls back later, and only if the caller still holds the request.
    std::shared_ptr<Request> request(const PictureFile &file, QSize size, Callback onArrival);
    /// Blocks until all requests are answered. False if there was nothing to do.
    bool finishAll();

private:
    static constexpr qsizetype kCacheBytes = 64 << 20;

    void advance();
    void advanceLater();
    void takeResult();
    void startDecoding(const Request &request);

    QCache<PictureFile, DecodedPicture> m_cache{kCacheBytes};
    std::deque<std::weak_ptr<Request>> m_queue;
    std::optional<PictureFile> m_decoding;
    DecodedPicture m_result; // The worker's, until it sets the flag.
    std::atomic<bool> m_hasResult = false;
    QThreadPool m_worker; // Last, so that it is joined first.
};

} // namespace tactus
