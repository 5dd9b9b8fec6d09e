// What an Image keeps for the file that it shows. This header is not part of the public API.
#pragma once

#include <tactus/widgets/image.h>
#include <tactus/widgets/pictures/picture_loader.h>
#include <tactus/widgets/pictures/picture_player.h>

namespace tactus {

struct Image::File {
    PictureFile file;
    std::optional<DecodedPicture> picture;
    std::shared_ptr<PictureLoader::Request> request;

    /// The part that is in view, for a picture that is too large to be decoded sharply as a whole.
    DecodedPicture detail;
    PictureNeed detailNeed; ///< What was last asked for, whether or not it has arrived.
    std::shared_ptr<PictureLoader::Request> detailRequest;

    std::optional<PicturePlayer> player;
    bool isReported = false;
    /// The file could not be read a second time, so the picture stays as sharp as it is.
    bool hasGone = false;
};

/// Returns the transform that maps the square from (0, 0) to (1, 1) onto `rect`.
inline QTransform fromUnitSquare(const QRectF &rect)
{
    return {rect.width(), 0, 0, rect.height(), rect.x(), rect.y()};
}

} // namespace tactus
