#pragma once

#include <tactus/widgets/image.h>

namespace kiosk {

/// A picture from the menu. A photograph fills the frame, and a cut-out stands in the middle of it.
class DishPicture : public tactus::Image {
public:
    explicit DishPicture(const QString &path = {})
    {
        setPlaceholderIcon("restaurant");
        setDish(path);
    }

    /// A PNG may have a clear background, and is never cropped.
    static bool isCutOut(const QString &path) { return path.endsWith(".png", Qt::CaseInsensitive); }

    void setDish(const QString &path)
    {
        setVariant(isCutOut(path) ? "cut-out" : "rounded");
        setFit(isCutOut(path) ? tactus::Fit::Contain : tactus::Fit::Cover);
        setSource(path);
    }
};

} // namespace kiosk
