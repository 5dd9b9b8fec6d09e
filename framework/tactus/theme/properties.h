#pragma once

#include <tactus/paint/style.h>
#include <tactus/theme/part.h>
#include <tactus/theme/theme_value.h>

#include <QHash>

#include <functional>

namespace tactus {

/// A style while the properties of its rules are being applied.
struct StyleDraft {
    Style style;
    FontSpec font;
    QRgb tint = 0;
    qreal pixelsPerMm = 1;
};

using StyleSetter = std::function<void(StyleDraft &)>;

/// What properties can refer to besides tokens.
struct ThemeAssets {
    QHash<QString, std::shared_ptr<const Animation>> animations;
    QHash<QString, QImage> pictures; ///< By path.
    qint64 picturePixels = 0;
};

/// Checks a property such as `"radius": 12` now, and returns what applies it later.
StyleSetter readProperty(const ThemeValue &value, ThemeAssets &assets);

Animation readAnimation(const ThemeValue &value);

} // namespace tactus
