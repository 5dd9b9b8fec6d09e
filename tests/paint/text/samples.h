#pragma once

#include <tactus/paint/surface.h>
#include <tactus/paint/text/text_layout.h>

#include <random>

namespace samples {

inline qreal widthOf(const QString &text, const tactus::FontSpec &font = {})
{
    return tactus::TextLayout(text, tactus::Font(font)).size().width();
}

inline int below(std::mt19937 &random, qsizetype limit)
{
    return int(random() % limit);
}

/// Joins between one and `most` strings that are picked at random from `pieces`.
inline QString joinSome(std::mt19937 &random, const QStringList &pieces, int most)
{
    QString text;
    for (int count = 1 + below(random, most); count > 0; --count)
        text += pieces[below(random, pieces.size())];
    return text;
}

inline QStringList words()
{
    return {"Waffle ",   "AVATAR ",  "fjord, ", "2 x 3 ",        "Größe ",
            "Ångström ", "Καφές ",   "$12.34 ", "(a) ",          "مرحباً ",
            "شُكْرًا ",     "欢迎光临", "😀",       "e\u0301\u0308", "Donaudampfschifffahrt",
            "\n"};
}

struct Picture {
    QPointF origin = {20, 20};
    qreal scale = 1;
    QRgb color = 0xFF000000;
    tactus::Rotation rotation = tactus::Rotation::None;
    QList<QRect> clips = {}; ///< The text is drawn once for each clip.
};

inline constexpr QSize kPictureSize(320, 200);

/// Draws the layout on white, and returns the image rotated back upright.
inline QImage render(const tactus::TextLayout &layout, const Picture &picture = {})
{
    QImage image(tactus::turned(kPictureSize, picture.rotation), QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        tactus::Surface surface(image, picture.rotation);
        for (const QRect &clip :
             picture.clips.isEmpty() ? QList{QRect({}, kPictureSize)} : picture.clips) {
            surface.setClips({&clip, 1});
            layout.draw(surface, picture.origin, picture.scale, picture.color);
        }
    }
    return tactus::turned(image, tactus::Rotation((4 - int(picture.rotation)) % 4));
}

/// Returns the bounding rectangle of the pixels that are not white.
inline QRect markedArea(const QImage &image)
{
    QRect area;
    for (int y = 0; y < image.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (row[x] != 0xFFFFFFFF)
                area |= QRect(x, y, 1, 1);
        }
    }
    return area;
}

} // namespace samples
