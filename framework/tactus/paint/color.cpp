#include <tactus/paint/color.h>

#include <algorithm>
#include <cmath>

namespace tactus {
namespace {

QRgb weightedSum(QRgb one, qreal oneWeight, QRgb other, qreal otherWeight)
{
    const qreal oneAlpha = qAlpha(one) * oneWeight;
    const qreal otherAlpha = qAlpha(other) * otherWeight;
    const qreal alpha = oneAlpha + otherAlpha;
    if (alpha <= 0)
        return 0;
    const auto channel = [&](int (*of)(QRgb)) {
        return qRound((of(one) * oneAlpha + of(other) * otherAlpha) / alpha);
    };
    return qRgba(channel(qRed), channel(qGreen), channel(qBlue), qRound(alpha));
}

qreal luminance(QRgb color)
{
    const auto linear = [](int channel) {
        const qreal value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(qRed(color)) + 0.7152 * linear(qGreen(color))
        + 0.0722 * linear(qBlue(color));
}

} // namespace

QRgb mix(QRgb from, QRgb to, qreal amount)
{
    return from == to ? from : weightedSum(from, 1 - amount, to, amount);
}

QRgb over(QRgb top, QRgb bottom)
{
    if (qAlpha(top) == 255)
        return top;
    return weightedSum(top, 1, bottom, 1 - qAlpha(top) / 255.0);
}

qreal contrast(QRgb one, QRgb other)
{
    const qreal ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace tactus
