#include <tactus/panel/display/display_memory.h>

#include <QtEndian>

#include <cstring>
#include <vector>

// AVX2 halves the time that a conversion takes, so the function is compiled twice and the processor
// picks its version at run time.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define TACTUS_WIDEST_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define TACTUS_WIDEST_VECTORS
#endif

namespace tactus::panel {
namespace {

/// Converts a QRgb to a PixelLayout. Like QImage, it keeps the highest bits of each colour.
class Packer {
public:
    explicit Packer(const PixelLayout &layout)
        : m_red(layout.red, 16),
          m_green(layout.green, 8),
          m_blue(layout.blue, 0),
          m_spareBits(~(m_red.mask | m_green.mask | m_blue.mask))
    {
    }

    quint32 operator()(QRgb pixel) const
    {
        return m_red(pixel) | m_green(pixel) | m_blue(pixel) | m_spareBits;
    }

private:
    /// Moves one colour channel: first up to the top of a 32-bit word, and then down to its place
    /// in the pixel.
    struct Shift {
        Shift(PixelLayout::Channel channel, int offsetInRgb)
            : up(24 - offsetInRgb),
              down(32 - channel.offset - channel.bits),
              mask(~0U << (32 - std::min(channel.bits, 8)) >> down)
        {
        }

        quint32 operator()(QRgb pixel) const { return pixel << up >> down & mask; }

        int up;
        int down;
        quint32 mask;
    };

    Shift m_red;
    Shift m_green;
    Shift m_blue;
    quint32 m_spareBits;
};

TACTUS_WIDEST_VECTORS
void packRow(uchar *__restrict to, const QRgb *__restrict from, int count, int bytes, Packer pack)
{
    if (bytes == 2) {
        for (qsizetype x = 0; x < count; ++x)
            qToLittleEndian(quint16(pack(from[x])), to + 2 * x);
    } else if (bytes == 3) {
        for (qsizetype x = 0; x < count; ++x) {
            const quint32 pixel = pack(from[x]);
            to[3 * x] = uchar(pixel);
            to[3 * x + 1] = uchar(pixel >> 8);
            to[3 * x + 2] = uchar(pixel >> 16);
        }
    } else {
        for (qsizetype x = 0; x < count; ++x)
            qToLittleEndian(pack(from[x]), to + 4 * x);
    }
}

} // namespace

bool PixelLayout::isUsable() const
{
    const auto fits = [this](Channel channel) {
        return channel.offset >= 0 && channel.bits > 0
            && channel.offset <= 8 * bytes - channel.bits;
    };
    return bytes >= 2 && bytes <= 4 && fits(red) && fits(green) && fits(blue);
}

void DisplayMemory::write(const QRect &area, Rows<const QRgb> from) const
{
    const Rows<uchar> to = Rows<uchar>{bits, stride}.from(area.x() * layout.bytes, area.y());
    const int width = area.width();
    const int height = area.height();
    if (layout == PixelLayout()) {
        for (int y = 0; y < height; ++y)
            std::memcpy(to[y], from[y], width * sizeof(QRgb));
        return;
    }
    const Packer pack(layout);
    for (int y = 0; y < height; ++y)
        packRow(to[y], from[y], width, layout.bytes, pack);
}

void DisplayMemory::writeBlack(const QRect &area) const
{
    const std::vector<QRgb> row(area.width(), qRgb(0, 0, 0));
    write(area, {row.data(), 0});
}

} // namespace tactus::panel
