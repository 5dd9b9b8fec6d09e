#include <tactus/widgets/pictures/picture_decoder.h>

#include <tactus/widgets/image.h>

#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

namespace tactus {
namespace {

bool hasSvgSuffix(const QString &path)
{
    return path.endsWith(u".svg", Qt::CaseInsensitive);
}

/// Says why no plugin could read the header of a file, and names the package if one is missing.
QString whyUnreadable(const QString &path)
{
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(1024) : QByteArray();
    QByteArray format;
    if (start.startsWith("RIFF") && start.mid(8, 4) == "WEBP")
        format = "webp";
    else if (start.startsWith("II*") || start.startsWith(QByteArray("MM\0*", 4)))
        format = "tiff";
    else if (start.contains("<svg") || hasSvgSuffix(path))
        format = "svg";
    if (format.isEmpty() || QImageReader::supportedImageFormats().contains(format))
        return QStringLiteral("it is unreadable, damaged or in an unknown format");
    return QStringLiteral("Qt's plugin for %1 is missing; on Debian, install %2")
        .arg(format.toUpper(), format == "svg" ? "libqt6svg6" : "qt6-image-formats-plugins");
}

/// Whether a JPEG file can be decoded a few rows at a time. Any other kind, such as a progressive
/// one, takes up to 6 bytes for each of its pixels, however small the result is.
bool isBaselineJpeg(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    // Each segment starts with a marker and a length. The frame's marker tells the kind.
    constexpr int kMostSegments = 1000;
    qint64 position = 2;
    for (int count = 0; count < kMostSegments && file.seek(position); ++count) {
        const QByteArray header = file.read(4);
        if (header.size() < 4)
            break;
        const auto marker = qFromBigEndian<quint16>(header.constData());
        if (marker == 0xffc0 || marker == 0xffc1 || marker == 0xffda)
            return marker != 0xffda;
        position += 2 + qFromBigEndian<quint16>(header.constData() + 2);
    }
    return false;
}

/// Maps the unit square of a picture as it is stored to the picture as it is shown.
QTransform uprightTransform(QImageIOHandler::Transformations turns)
{
    QTransform map;
    if (turns & QImageIOHandler::TransformationMirror)
        map *= QTransform(-1, 0, 0, 1, 1, 0);
    if (turns & QImageIOHandler::TransformationFlip)
        map *= QTransform(1, 0, 0, -1, 0, 1);
    if (turns & QImageIOHandler::TransformationRotate90)
        map *= QTransform(0, 1, -1, 0, 1, 0);
    return map;
}

/// Has `reader` decode about `part` of a picture that is `sharp` as a whole, and returns the exact
/// part. The reader clips and scales before it applies the EXIF rotation.
QRectF restrictToPart(QImageReader &reader, const QRectF &part, QSize sharp, bool isVector)
{
    const QSize grid = isVector ? sharp : reader.size();
    const QTransform toPart = QTransform::fromScale(1.0 / grid.width(), 1.0 / grid.height())
        * uprightTransform(reader.transformation());
    QRect clip = toPart.inverted().mapRect(part).toAlignedRect() & QRect(QPoint(), grid);
    if (isVector) {
        reader.setScaledSize(sharp);
        reader.setScaledClipRect(clip);
    } else {
        // A JPEG is scaled down while it is decoded only if the clip consists of whole blocks.
        constexpr int kBlock = 8;
        const auto down = [](int value) { return value / kBlock * kBlock; };
        clip = QRect(down(clip.x()), down(clip.y()), std::max(kBlock, down(clip.width())),
                     std::max(kBlock, down(clip.height())))
            & QRect(QPoint(), grid);
        reader.setClipRect(clip);
        reader.setScaledSize((clip.size() * sharp.width() / grid.width()).expandedTo({1, 1}));
    }
    return toPart.mapRect(QRectF(clip));
}

} // namespace

QSizeF DecodedPicture::sharpSize(const PictureNeed &need) const
{
    const QSizeF full = fullSize;
    if (!isVector)
        return full.scaled(need.area, Qt::KeepAspectRatioByExpanding).boundedTo(full);
    constexpr qreal kLongestSide = 1e6;
    const QSizeF area = need.area.boundedTo({kLongestSide, kLongestSide});
    if (need.fit == Fit::Contain)
        return full.scaled(area, Qt::KeepAspectRatio);
    const QSizeF covering = full.scaled(area, Qt::KeepAspectRatioByExpanding);
    return covering.boundedTo(full.scaled(kLongestSide, kLongestSide, Qt::KeepAspectRatio));
}

QSize DecodedPicture::wholeSize(const PictureNeed &need) const
{
    constexpr qreal kLongestSide = 32'000; // QPainter cannot draw on anything much longer.
    const QSizeF sharp = sharpSize(need).expandedTo({1, 1});
    const qreal share = std::min({1.0, std::sqrt(kMostPixels / (sharp.width() * sharp.height())),
                                  kLongestSide / std::max(sharp.width(), sharp.height())});
    return (sharp * share).toSize().expandedTo({1, 1});
}

bool DecodedPicture::serves(const PictureNeed &need) const
{
    // A slightly small photo is accepted, so that a widget which grows in an animation does not
    // decode its file on every frame. The edges of a drawing would show the difference.
    const qreal slack = isVector ? 1 : 1.1;
    return image.isNull() || image.width() * slack >= wholeSize(need).width();
}

void openPicture(QImageReader &reader, const QString &path)
{
    reader.setFileName(path);
    reader.setAutoTransform(true);
    // Qt looks at only the first few bytes, which is too few for some SVG files.
    if (hasSvgSuffix(path))
        reader.setFormat("svg");
    else
        reader.setDecideFormatFromContent(true);
}

QImage readPaintable(QImageReader &reader)
{
    QImage image = reader.read();
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                            : QImage::Format_RGB32);
    image.setDevicePixelRatio(1);
    return image;
}

DecodedPicture decodePicture(const QString &path, const PictureNeed &need)
{
    if (!QFileInfo(path).isFile())
        return {.error = QStringLiteral("there is no such file")};
    QImageReader reader;
    openPicture(reader, path);
    const QByteArray format = reader.format();
    const QSize stored = reader.size();
    if (stored.isEmpty())
        return {.error = whyUnreadable(path)};

    const bool isOnItsSide = reader.transformation() & QImageIOHandler::TransformationRotate90;
    const auto turn = [=](QSize size) { return isOnItsSide ? size.transposed() : size; };
    DecodedPicture picture{.fullSize = turn(stored), .isVector = format.startsWith("svg")};
    const qint64 pixels = qint64(stored.width()) * stored.height();
    qint64 limit = Image::kMaxPixels;
    if (format == "jpeg")
        limit = isBaselineJpeg(path) ? Image::kMaxJpegPixels : 2 * Image::kMaxPixels;
    if (pixels > limit && !picture.isVector) {
        return {.error = QStringLiteral("%1 x %2 is over the limit of %3 pixels")
                             .arg(stored.width())
                             .arg(stored.height())
                             .arg(limit)};
    }
    picture.isAnimated = reader.supportsAnimation() && reader.imageCount() > 1
        && qreal(pixels) <= DecodedPicture::kMostPixels;

    if (need.part.isValid()) {
        const QSize sharp = turn(picture.sharpSize(need).toSize().expandedTo({1, 1}));
        picture.part = restrictToPart(reader, need.part, sharp, picture.isVector);
    } else if (const QSize scaled = turn(picture.wholeSize(need)); scaled != stored) {
        reader.setScaledSize(scaled);
    }
    picture.image = readPaintable(reader);
    if (picture.image.isNull())
        return {.error = reader.errorString()};
    if (!reader.scaledSize().isValid()) // The file's header may have been wrong.
        picture.fullSize = picture.image.size();
    return picture;
}

} // namespace tactus
