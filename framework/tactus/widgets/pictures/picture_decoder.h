// These functions read picture files, on any thread. This header is not part of the public API.
#pragma once

#include <tactus/paint/painter.h>

class QImageReader;

namespace tactus {

/// Says how large a picture is going to be shown.
struct PictureNeed {
    QSizeF area; ///< The rectangle that the picture is fitted into, in device pixels.
    Fit fit = Fit::Cover;
    /// If this is valid, only this part is wanted. It is in fractions of the picture's size.
    QRectF part{};
};

struct DecodedPicture {
    /// A whole picture is never decoded to more pixels than a 4K screen has. Where more detail is
    /// needed, the part that is in view is decoded separately.
    static constexpr qreal kMostPixels = 3840 * 2160;

    QImage image{}; ///< It is null if the file cannot be shown, and `error` says why.
    QSize fullSize{}; ///< The picture's unscaled size, after any EXIF rotation.
    QRectF part{}; ///< If this is valid, the image holds only this part of the picture.
    bool isVector = false;
    bool isAnimated = false;
    QString error{};

    /// Returns the size of the whole picture at which it has all the detail that `need` can show.
    QSizeF sharpSize(const PictureNeed &need) const;
    /// Returns `sharpSize`, within the limit for a whole picture.
    QSize wholeSize(const PictureNeed &need) const;
    /// Returns whether this whole picture is sharp enough, or decoding again would not improve it.
    bool serves(const PictureNeed &need) const;
};

/// Decodes a picture, or the first frame of an animation.
DecodedPicture decodePicture(const QString &path, const PictureNeed &need);

/// Points `reader` at a file, whose format it then tells from the contents.
void openPicture(QImageReader &reader, const QString &path);
/// Reads the next image, in a format that can be painted as it is.
QImage readPaintable(QImageReader &reader);

} // namespace tactus
