#include <tactus/paint/blend.h>

#include <cstring>
#include <cwchar>

namespace tactus {
namespace {

// Four pixels. GCC and Clang compile arithmetic on these to any processor's vector instructions.
using FourPixels = QRgb __attribute__((vector_size(16)));
using EightWords = quint16 __attribute__((vector_size(16)));
using SixteenBytes = quint8 __attribute__((vector_size(16)));

[[gnu::always_inline]] inline FourPixels loadPixels(const QRgb *from, int count)
{
    FourPixels pixels{};
    if (count >= 4)
        std::memcpy(&pixels, from, sizeof pixels);
    else
        pixels = FourPixels{from[0], from[count > 1], from[count - 1], 0};
    return pixels;
}

[[gnu::always_inline]] inline void blendFour(QRgb *to, int count, FourPixels top)
{
    const auto bottom = EightWords(loadPixels(to, count));
    const FourPixels clear = ~top >> 24;
    const auto factor = EightWords(clear | clear << 16);
    const auto scale = [&](EightWords channels) {
        const EightWords product = channels * factor;
        return product + (product >> 8) + 0x80;
    };
    const FourPixels sum =
        top + FourPixels(scale(bottom & 0xff) >> 8 | (scale(bottom >> 8) & 0xff00));
    if (count >= 4) {
        std::memcpy(to, &sum, sizeof sum);
    } else {
        for (int i = 0; i < count; ++i)
            to[i] = sum[i];
    }
}

} // namespace

void fillPixels(Rows<QRgb> to, QSize size, QRgb color)
{
    static_assert(sizeof(wchar_t) == sizeof(QRgb));
    const int width = size.width();
    const FourPixels four = FourPixels{} + color;
    for (int y = 0; y < size.height(); ++y) {
        QRgb *row = to[y];
        if (width < 4) {
            row[0] = row[width / 2] = row[width - 1] = color;
        } else if (width <= 16) {
            for (const int x : {0, std::min(4, width - 4), std::min(8, width - 4), width - 4})
                std::memcpy(row + x, &four, sizeof four);
        } else {
            std::wmemset(reinterpret_cast<wchar_t *>(row), wchar_t(color), width);
        }
    }
}

void copyPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from)
{
    for (int y = 0; y < size.height(); ++y)
        std::memcpy(to[y], from[y], size.width() * sizeof(QRgb));
}

void blendPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from)
{
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0, rest = size.width(); rest > 0; x += 4, rest -= 4)
            blendFour(to[y] + x, rest, loadPixels(from[y] + x, rest));
    }
}

void blendCoverage(Rows<QRgb> to, QSize size, Rows<const quint8> coverage, QRgb color)
{
    // value * (channel + 1) / 256 is exact for no coverage and for full coverage.
    const auto redBlue = EightWords(FourPixels{} + (color & 0xff00ff)) + 1;
    const auto alphaGreen = EightWords(FourPixels{} + (color >> 8 & 0xff00ff)) + 1;
    for (int y = 0; y < size.height(); ++y) {
        QRgb *row = to[y];
        const quint8 *covered = coverage[y];
        for (int x = 0, rest = size.width(); rest > 0; x += 4, rest -= 4) {
            quint32 packed = 0;
            std::memcpy(&packed, covered + x, sizeof packed);
            if (packed == 0)
                continue;
            const auto bytes = SixteenBytes(FourPixels{packed});
            const auto words = EightWords(__builtin_shufflevector(
                bytes, SixteenBytes{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
            const EightWords values = __builtin_shufflevector(words, words, 0, 0, 1, 1, 2, 2, 3, 3);
            blendFour(row + x, rest,
                      FourPixels((values * redBlue) >> 8 | ((values * alphaGreen) & 0xff00)));
        }
    }
}

} // namespace tactus
