#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Shows a picture, with the background and corners of the theme's "image" style.
///
/// Files are decoded on a background thread, at about the size at which they are shown, and with
/// their EXIF rotation applied. All images share a cache of 64 MB. Changing the source removes the
/// old picture at once, even if the new one is still loading.
class TACTUS_EXPORT Image : public Node {
    Q_OBJECT
    Q_PROPERTY(QString source READ source WRITE setSource NOTIFY sourceChanged)

public:
    enum class Status : quint8 {
        Ready,
        Loading,
        Missing, ///< The file is absent, damaged or too large. The reason is logged once.
    };

    /// A file with more pixels than this is refused without being decoded.
    static constexpr qint64 kMaxPixels = 32'000'000;

    explicit Image(QImage image = {}, Fit fit = Fit::Contain);
    explicit Image(const QString &path, Fit fit = Fit::Contain);
    ~Image() override;

    /// The picture that is being shown. One from a file may have been scaled down.
    const QImage &image() const { return m_image; }
    /// Shows a picture from memory. Reuse the same QImage where you can: the scaled copy is cached
    /// for that image, and not for another one with equal pixels.
    void setImage(const QImage &image);

    QString source() const;
    /// Shows the picture at a file or resource path. A cached picture appears at once, unless the
    /// file has changed. An empty path shows the placeholder, and logs no warning.
    void setSource(const QString &path);
    Status status() const;

    void setFit(Fit fit);
    /// Fixes the ratio of width to height, so that the layout does not jump when the picture has
    /// loaded. Pass zero to use the picture's own shape again.
    void setAspectRatio(qreal ratio);
    /// Sets the Material icon that is shown in place of a missing picture.
    void setPlaceholderIcon(const QString &name);

    /// Blocks until all visible images in `scene` have loaded. Use it in tests and for screenshots.
    static void waitForPictures(Scene &scene);

signals:
    void sourceChanged();

protected:
    void paint(Painter &painter) const override;
    /// Returns the picture's own size, scaled down to fit `maxWidth`, unless an aspect ratio is
    /// set.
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
