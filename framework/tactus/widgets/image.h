#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/frame_task.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Shows a picture, with the background and corners of the theme's "image" style.
///
/// Files are decoded on a background thread, at about the size at which they are shown, and with
/// their EXIF rotation applied. A photo or an SVG file is decoded again as it grows or is zoomed,
/// so it stays sharp. Changing the source removes the old picture at once, even if the new one is
/// still loading.
class TACTUS_EXPORT Image : public Node {
    Q_OBJECT
    Q_PROPERTY(QString source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PROPERTY(bool playing READ isPlaying WRITE setPlaying NOTIFY playingChanged)

public:
    enum class Status : quint8 {
        Ready,
        Loading,
        Missing, ///< The file is absent, damaged or too large. The reason is logged once.
    };

    /// A file with more pixels than this is refused without being decoded.
    static constexpr qint64 kMaxPixels = 32'000'000;
    /// The limit for a JPEG file, which can be scaled down while it is read. For a progressive one
    /// the limit is twice `kMaxPixels`. An SVG file has none.
    static constexpr qint64 kMaxJpegPixels = 256'000'000;

    explicit Image(QImage image = {}, Fit fit = Fit::Contain);
    explicit Image(const QString &path, Fit fit = Fit::Contain);
    ~Image() override;

    /// The picture that is being shown. One from a file may have been scaled down.
    const QImage &image() const;
    /// Shows a picture from memory. Reuse the same QImage where you can: the scaled copy is cached
    /// for that image, and not for another one with equal pixels.
    void setImage(const QImage &image);

    QString source() const;
    /// Shows the picture at a file or resource path. A cached picture appears at once, unless the
    /// file has changed. An empty path shows the placeholder, and logs no warning.
    void setSource(const QString &path);
    void bindSource(Source<QString> source) { bindSetter(&Image::setSource, std::move(source)); }
    Status status() const;
    /// Starts to decode the file of an image that is hidden, and will be shown at about `size`.
    void preload(QSizeF size);

    bool isPlaying() const { return m_isPlaying; }
    /// Sets whether an animated GIF or WebP file plays, which it does by default. Otherwise, and
    /// under reduced motion, it shows its first frame. It starts again whenever it is shown.
    void setPlaying(bool playing);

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
    void playingChanged(bool isPlaying);
    /// Emitted once for each source, when its picture is ready. It never comes from inside
    /// `setSource` or the constructor, even for a cached picture, so you can connect afterwards.
    void loaded();
    /// Emitted instead of `loaded` if the file cannot be shown. The reason is in English.
    void failed(const QString &reason);

protected:
    void paint(Painter &painter) const override;
    /// Returns the picture's own size, scaled down to fit `maxWidth`, unless an aspect ratio is
    /// set.
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    void onActivated() override;
    void onDeactivated() override;
    void onContextChanged() override { updatePlayer(); }

private:
    struct File;

    void paintPlaceholder(Painter &painter, const QRectF &area, qreal radius) const;
    void paintWithDetail(Painter &painter, const QRectF &area, qreal radius) const;
    QRectF pictureArea() const { return rect().marginsRemoved(style("image").padding); }
    /// Where all of the file's picture would lie, including what `Fit::Cover` crops.
    QRectF uncroppedRect() const;
    /// The part of `pictureArea()` that neither the window nor an ancestor clips away.
    QRectF areaInView() const;
    /// How many device pixels one of the node's own pixels takes.
    qreal magnification() const;

    void followZoom();
    void requestPicture(QSizeF pixels);
    void requestDetail();
    void updatePlayer();
    void reportOutcome();

    QImage m_image;
    std::unique_ptr<File> m_file;
    QString m_placeholderIcon = QStringLiteral("image");
    qreal m_aspectRatio = 0;
    FrameTask m_report{*this, Phase::AfterLayout};
    FrameTask m_viewCheck{*this, Phase::AfterLayout};
    QMetaObject::Connection m_viewWatch;
    Fit m_fit;
    bool m_isPlaying = true;
};

} // namespace tactus
