#include <tactus/paint/blend_portable.h>

#include <algorithm>

namespace tactus::portable {
namespace {

QRgb mapChannels(QRgb pixel, auto map)
{
    return qRgba(map(qRed(pixel)), map(qGreen(pixel)), map(qBlue(pixel)), map(qAlpha(pixel)));
}

/// Returns the premultiplied pixel `top` blended over `bottom`.
QRgb sourceOver(QRgb top, QRgb bottom)
{
    const auto showingThrough = [transparency = 255 - qAlpha(top)](int channel) {
        const int product = channel * transparency;
        return (product + (product >> 8) + 0x80) >> 8; // This is how QPainter divides by 255.
    };
    return top + mapChannels(bottom, showingThrough);
}

} // namespace

void fillPixels(Rows<QRgb> to, QSize size, QRgb color)
{
    for (int y = 0; y < size.height(); ++y)
        std::fill_n(to[y], size.width(), color);
}

void blendPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from)
{
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            to[y][x] = sourceOver(from[y][x], to[y][x]);
    }
}

void blendCoverage(Rows<QRgb> to, QSize size, Rows<const quint8> coverage, QRgb color)
{
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            // Adding 1 before dividing by 256 keeps the result exact at coverages of 0 and 255.
            const auto covered = [amount = coverage[y][x]](int channel) {
                return amount * (channel + 1) >> 8;
            };
            to[y][x] = sourceOver(mapChannels(color, covered), to[y][x]);
        }
    }
}

void addCoverage(Rows<quint8> to, QSize size, Rows<const quint8> from)
{
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            to[y][x] = quint8(std::min(to[y][x] + from[y][x], 255));
    }
}

void mixPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from, int amount)
{
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            to[y][x] = between(to[y][x], from[y][x], amount);
    }
}

void samplePixels(QRgb *to, int count, Rows<const QRgb> from, QSize size, SampleLine line)
{
    forEachSample(
        to, count, from, size, line, [=](QRgb &pixel, const QRgb *top, quint8 across, quint8 down) {
            const QRgb *bottom = top + from.stride;
            pixel =
                between(between(top[0], bottom[0], down), between(top[1], bottom[1], down), across);
        });
}

} // namespace tactus::portable
