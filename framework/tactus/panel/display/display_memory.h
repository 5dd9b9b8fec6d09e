#pragma once

#include <tactus/paint/blend.h>

#include <QRect>

namespace tactus::panel {

/// Describes where red, green and blue are within a pixel. A pixel is a little-endian number of two
/// to four bytes.
struct PixelLayout {
    struct Channel {
        int offset;
        int bits;

        bool operator==(const Channel &) const = default;
    };

    int bytes = 4;
    Channel red{16, 8};
    Channel green{8, 8};
    Channel blue{0, 8};

    /// Returns whether DisplayMemory can write pixels in this layout.
    bool isUsable() const;
    bool operator==(const PixelLayout &) const = default;
};

/// The pixel memory that a display shows. We only ever write to it, because reading it is very
/// slow.
struct DisplayMemory {
    uchar *bits = nullptr;
    qsizetype stride = 0; ///< The distance from one row to the next, in bytes.
    PixelLayout layout{};

    /// Converts opaque pixels to the display's layout, and writes them to `area`. Bits that belong
    /// to no colour are set to 1, so that the pixels are also opaque on a display with an alpha
    /// channel.
    void write(const QRect &area, Rows<const QRgb> from) const;
    void writeBlack(const QRect &area) const;
};

} // namespace tactus::panel
