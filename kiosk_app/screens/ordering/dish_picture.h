#pragma once

#include <tactus/widgets/image.h>

namespace kiosk {

/// Shows a picture from the menu. A photograph is cropped to fill the frame, and a cut-out is shown
/// whole in the middle of it.
class DishPicture : public tactus::Image {
public:
    explicit DishPicture(const QString &path = {})
    {
        setPlaceholderIcon("restaurant");
        setDish(path);
    }

    /// Any PNG counts as a cut-out, because it may have a transparent background.
    static bool isCutOut(const QString &path) { return path.endsWith(".png", Qt::CaseInsensitive); }

    void setDish(const QString &path)
    {
        setVariant(isCutOut(path) ? "cut-out" : "rounded");
        setFit(isCutOut(path) ? tactus::Fit::Contain : tactus::Fit::Cover);
        setSource(path);
    }
};

} // namespace kiosk
