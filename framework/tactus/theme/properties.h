#pragma once

#include <tactus/paint/style.h>
#include <tactus/theme/part.h>
#include <tactus/theme/theme_value.h>

#include <QHash>

#include <functional>

namespace tactus {

/// A Style under construction, to which the properties of the matching rules are applied in turn.
struct StyleDraft {
    Style style;
    FontSpec font;
    QRgb tint = 0;
    qreal pixelsPerMm = 1;
};

using StyleSetter = std::function<void(StyleDraft &)>;

/// Holds the animations and pictures that properties can refer to.
struct ThemeAssets {
    QHash<QString, std::shared_ptr<const Animation>> animations;
    QHash<QString, QImage> pictures; ///< The pictures that are loaded so far, by path.
    qint64 picturePixels = 0;
};

/// Validates a property such as `"radius": 12`, and returns a function that applies it to a style
/// later.
StyleSetter readProperty(const ThemeValue &value, ThemeAssets &assets);

Animation readAnimation(const ThemeValue &value);

} // namespace tactus
