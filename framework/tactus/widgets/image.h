#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// A picture, with the background and corners of the theme's "image" style.
///
/// A file is decoded off the GUI thread, upright and at about the size it is shown in, and kept in
/// a cache of 64 MB that all images share. An image never shows a file other than its current one.
class TACTUS_EXPORT Image : public Node {
    Q_OBJECT

public:
    enum class Status : quint8 {
        Ready,
        Loading,
        Missing, ///< No such file, a damaged one, or one that is too large. Logged once.
    };

    /// A file with more pixels is refused before it is decoded.
    static constexpr qint64 kMaxPixels = 32'000'000;

    explicit Image(QImage image = {}, Fit fit = Fit::Contain);
    explicit Image(const QString &path, Fit fit = Fit::Contain);
    ~Image() override;

    /// What it shows. From a file, that may be smaller than the original.
    const QImage &image() const { return m_image; }
    /// Pass the same QImage again, rather than an equal one, and it is not scaled again.
    void setImage(const QImage &image);

    QString source() const;
    /// A file or a resource path. A cached picture shows at once, unless the file has changed. An
    /// empty path shows the placeholder, with no warning.
    void setSource(const QString &path);
    Status status() const;

    void setFit(Fit fit);
    /// Width over height. The size then does not depend on the picture, so nothing moves when that
    /// arrives. Zero goes back to the picture's own shape.
    void setAspectRatio(qreal ratio);
    /// The Material icon that stands in for a missing picture.
    void setPlaceholderIcon(const QString &name);

    /// Blocks until no visible image of `scene` waits for a file. For tests and screenshots.
    static void waitForPictures(Scene &scene);

protected:
    void paint(Painter &painter) const override;
    /// The picture's own size, scaled down to `maxWidth`.
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;

private:
    struct File;

    void paintPlaceholder(Painter &painter, const QRectF &area, qreal radius) const;
    void requestPicture();

    QImage m_image;
    std::unique_ptr<File> m_file;
    QString m_placeholderIcon = QStringLiteral("image");
    qreal m_aspectRatio = 0;
    Fit m_fit;
};

} // namespace tactus
