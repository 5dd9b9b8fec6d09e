#pragma once

#include <QtGlobal>

#include <algorithm>

namespace tactus {

/// A distance in scene pixels or in physical millimetres. It can also hold one of each, and then
/// means the larger: `(15_mm).atLeast(48)` is 15 mm, but never less than 48 pixels.
class Length {
public:
    constexpr Length(qreal pixels = 0) : m_pixels(pixels) { }

    static constexpr Length mm(qreal millimetres)
    {
        Length length;
        length.m_millimetres = millimetres;
        return length;
    }

    constexpr Length atLeast(Length other) const
    {
        Length larger(std::max(m_pixels, other.m_pixels));
        larger.m_millimetres = std::max(m_millimetres, other.m_millimetres);
        return larger;
    }

    constexpr qreal toPixels(qreal pixelsPerMm) const
    {
        return m_millimetres > 0 ? std::max(m_pixels, m_millimetres * pixelsPerMm) : m_pixels;
    }

    bool operator==(const Length &) const = default;

private:
    qreal m_pixels;
    qreal m_millimetres = 0;
};

inline namespace literals {

constexpr Length operator""_mm(long double millimetres)
{
    return Length::mm(qreal(millimetres));
}

constexpr Length operator""_mm(unsigned long long millimetres)
{
    return Length::mm(qreal(millimetres));
}

} // namespace literals
} // namespace tactus
