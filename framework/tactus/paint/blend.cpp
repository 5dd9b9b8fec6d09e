// This is the only file in paint/ that uses compiler extensions. GCC 12 and Clang compile the
// vector types below to the SIMD instructions of any processor. Other compilers get
// blend_portable.cpp.
#include <tactus/paint/blend.h>

#include <tactus/paint/blend_portable.h>

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cstring>
#include <cwchar>
#include <utility>

#if defined(__GNUC__) && defined(__has_builtin) && Q_BYTE_ORDER == Q_LITTLE_ENDIAN
#if __has_builtin(__builtin_shufflevector)
#define TACTUS_HAS_VECTOR_TYPES
#endif
#endif

namespace tactus {

void copyPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from)
{
    for (int y = 0; y < size.height(); ++y)
        std::memcpy(to[y], from[y], size.width() * sizeof(QRgb));
}

#ifdef TACTUS_HAS_VECTOR_TYPES

namespace {

/// A vector of four or eight pixels. `Words` views the same bits as two 16-bit halves of each
/// pixel, which leaves room to multiply one channel in each half.
struct Four {
    using Pixels = QRgb __attribute__((vector_size(16)));
    using Words = quint16 __attribute__((vector_size(16)));
    using Halves = quint64 __attribute__((vector_size(16)));
};
struct Eight {
    using Pixels = QRgb __attribute__((vector_size(32)));
    using Words = quint16 __attribute__((vector_size(32)));
};

/// Loads four pixels, but reads no more than `count` of them from memory.
[[gnu::always_inline]] inline Four::Pixels loadPixels(const QRgb *from, int count)
{
    Four::Pixels pixels{};
    if (count >= 4)
        std::memcpy(&pixels, from, sizeof pixels);
    else
        pixels = Four::Pixels{from[0], from[count > 1], from[count - 1], 0};
    return pixels;
}

/// Blends the premultiplied pixels of `top` over `pixels`.
template <typename Vector>
[[gnu::always_inline]] inline void blendOver(typename Vector::Pixels &pixels,
                                             const typename Vector::Pixels &top)
{
    using Pixels = typename Vector::Pixels;
    using Words = typename Vector::Words;
    const Pixels transparency = ~top >> 24;
    const auto factor = Words(transparency | transparency << 16);
    const Words redBlue = (Words(pixels) & 0xff) * factor;
    const Words alphaGreen = (Words(pixels) >> 8) * factor;
    pixels = top
        + Pixels((redBlue + (redBlue >> 8) + 0x80) >> 8
                 | ((alphaGreen + (alphaGreen >> 8) + 0x80) & 0xff00));
}

[[gnu::always_inline]] inline void blendFour(QRgb *to, int count, Four::Pixels top)
{
    Four::Pixels sum = loadPixels(to, count);
    blendOver<Four>(sum, top);
    if (count >= 4) {
        std::memcpy(to, &sum, sizeof sum);
    } else {
        for (int i = 0; i < count; ++i)
            to[i] = sum[i];
    }
}

/// Replaces each of `values` by `color` scaled by a coverage. On entry, both 16-bit halves of a
/// value hold that coverage.
template <typename Vector>
[[gnu::always_inline]] inline void tint(typename Vector::Pixels &values, QRgb color)
{
    using Pixels = typename Vector::Pixels;
    using Words = typename Vector::Words;
    // Adding 1 before dividing by 256 keeps the result exact at coverages of 0 and 255.
    const auto redBlue = Words(Pixels{} + (color & 0xff00ff)) + 1;
    const auto alphaGreen = Words(Pixels{} + (color >> 8 & 0xff00ff)) + 1;
    values = Pixels((Words(values) * redBlue) >> 8 | ((Words(values) * alphaGreen) & 0xff00));
}

/// Returns the pixels that lie `amounts`, each from 0 to 256, of the way from `one` to `other`.
[[gnu::always_inline]] inline Four::Pixels between(Four::Pixels one, Four::Pixels other,
                                                   Four::Pixels amounts)
{
    using Words = Four::Words;
    const auto taken = Words(amounts | amounts << 16);
    const Words kept = 256 - taken;
    return Four::Pixels(((Words(one) & 0xff) * kept + (Words(other) & 0xff) * taken) >> 8
                        | (((Words(one) >> 8) * kept + (Words(other) >> 8) * taken) & 0xff00));
}

/// Samples along one row, as a plain zoom does, in two quick passes: down, and then across. Returns
/// the number of pixels that it has filled. The caller fills the rest.
int sampleAlongRow(QRgb *to, int count, Rows<const QRgb> from, QSize size, SampleLine line)
{
    using Pixels = Four::Pixels;
    constexpr int kBits = SampleLine::kFractionBits;
    std::array<QRgb, 520> row; // NOLINT(*-member-init)
    count = count / 4 * 4;
    const qint64 first = line.x >> kBits;
    const qint64 end = ((line.x + count * line.stepX) >> kBits) + 2;
    const qint64 y = line.y >> kBits;
    if (line.stepY != 0 || line.stepX <= 0 || first < 0 || end > size.width() || y < 0
        || y + 2 > size.height() || end - first > std::ssize(row))
        return 0;

    const QSize span(int(end - first), 1);
    copyPixels({row.data(), 0}, span, from.from(int(first), int(y)));
    mixPixels({row.data(), 0}, span, from.from(int(first), int(y + 1)),
              quint8(line.y >> (kBits - 8)));

    qint64 x = line.x - (first << kBits);
    const auto nextPair = [&] {
        quint64 pair = 0;
        std::memcpy(&pair, &row[std::exchange(x, x + line.stepX) >> kBits], sizeof pair);
        return pair;
    };
    // These wrap around, which is harmless since only the bits after the point are used.
    Pixels fractions = QRgb(x) + Pixels{0, 1, 2, 3} * QRgb(line.stepX);
    for (int i = 0; i < count; i += 4, fractions += 4 * QRgb(line.stepX)) {
        const auto pairs = Pixels(Four::Halves{nextPair(), nextPair()});
        const auto morePairs = Pixels(Four::Halves{nextPair(), nextPair()});
        const Pixels samples = between(__builtin_shufflevector(pairs, morePairs, 0, 2, 4, 6),
                                       __builtin_shufflevector(pairs, morePairs, 1, 3, 5, 7),
                                       fractions >> (kBits - 8) & 0xff);
        std::memcpy(to + i, &samples, sizeof samples);
    }
    return count;
}

#ifdef __x86_64__
/// Blends eight columns at a time, and returns the number of columns that it has blended. The
/// caller blends the rest.
[[gnu::target("avx2"), gnu::always_inline]] inline void blendEight(QRgb *to, quint64 coverage,
                                                                   QRgb color)
{
    using Quads = quint64 __attribute__((vector_size(32)));
    using Bytes = quint8 __attribute__((vector_size(32)));
    const auto bytes = Bytes(Quads{} + coverage);
    auto top = Eight::Pixels(__builtin_shufflevector(bytes, bytes, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2,
                                                     2, 3, 3, 3, 3, 20, 20, 20, 20, 21, 21, 21, 21,
                                                     22, 22, 22, 22, 23, 23, 23, 23))
        & 0xff00ff;
    tint<Eight>(top, color);
    Eight::Pixels pixels;
    std::memcpy(&pixels, to, sizeof pixels);
    blendOver<Eight>(pixels, top);
    std::memcpy(to, &pixels, sizeof pixels);
}

/// Needs a width of at least eight.
[[gnu::target("avx2")]] void blendCoverageByEights(Rows<QRgb> to, QSize size,
                                                   Rows<const quint8> coverage, QRgb color)
{
    const int width = size.width();
    for (int y = 0; y < size.height(); ++y) {
        QRgb *row = to[y];
        const quint8 *covered = coverage[y];
        for (int x = 0; x + 8 <= width; x += 8) {
            if (const auto eight = qFromUnaligned<quint64>(covered + x))
                blendEight(row + x, eight, color);
        }
    }
    // The last eight pixels overlap some that are done, so the coverage of those is cleared.
    const quint64 undone = ~(~quint64(0) >> width % 8 * 8);
    for (int y = 0; undone != 0 && y < size.height(); ++y) {
        if (const auto eight = qFromUnaligned<quint64>(coverage[y] + width - 8) & undone)
            blendEight(to[y] + width - 8, eight, color);
    }
}
#endif

} // namespace

void fillPixels(Rows<QRgb> to, QSize size, QRgb color)
{
    const int width = size.width();
    const Four::Pixels four = Four::Pixels{} + color;
    const auto forEachRow = [to, height = size.height()](auto fill) {
        for (int y = 0; y < height; ++y)
            fill(to[y]);
    };
    if (width < 4) {
        forEachRow([=](QRgb *row) { row[0] = row[width / 2] = row[width - 1] = color; });
    } else if (width <= 16) {
        // Four stores cover any such row, by overlapping if they have to.
        forEachRow([=, last = width - 4](QRgb *row) {
            std::memcpy(row, &four, sizeof four);
            std::memcpy(row + std::min(4, last), &four, sizeof four);
            std::memcpy(row + std::min(8, last), &four, sizeof four);
            std::memcpy(row + last, &four, sizeof four);
        });
    } else if constexpr (sizeof(wchar_t) == sizeof(QRgb)) {
        // The C library picks the widest instructions that this processor has.
        forEachRow([=](QRgb *row) {
            std::wmemset(reinterpret_cast<wchar_t *>(row), wchar_t(color), width);
        });
    } else {
        portable::fillPixels(to, size, color);
    }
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
    using Bytes = quint8 __attribute__((vector_size(16)));
#ifdef __x86_64__
    if (size.width() >= 8 && __builtin_cpu_supports("avx2")) {
        blendCoverageByEights(to, size, coverage, color);
        return;
    }
#endif
    for (int y = 0; y < size.height(); ++y) {
        QRgb *row = to[y];
        const quint8 *covered = coverage[y];
        for (int x = 0, rest = size.width(); rest > 0; x += 4, rest -= 4) {
            quint32 packed = 0;
            std::memcpy(&packed, covered + x, sizeof packed);
            if (packed == 0)
                continue;
            const auto bytes = Bytes(Four::Pixels{packed});
            const auto words = Four::Words(__builtin_shufflevector(
                bytes, Bytes{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
            auto top = Four::Pixels(__builtin_shufflevector(words, words, 0, 0, 1, 1, 2, 2, 3, 3));
            tint<Four>(top, color);
            blendFour(row + x, rest, top);
        }
    }
}

void addCoverage(Rows<quint8> to, QSize size, Rows<const quint8> from)
{
    using Block = quint8 __attribute__((vector_size(kCoverageBlock)));
    for (int x = 0; x < size.width(); x += kCoverageBlock) {
#pragma GCC unroll 4
        for (int y = 0; y < size.height(); ++y) {
            Block sum;
            Block added;
            std::memcpy(&sum, to[y] + x, sizeof sum);
            std::memcpy(&added, from[y] + x, sizeof added);
            sum += added;
            sum |= Block(sum < added); // A sum that has overflowed becomes 255.
            std::memcpy(to[y] + x, &sum, sizeof sum);
        }
    }
}

void mixPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from, int amount)
{
    const int width = size.width() / 4 * 4;
    const Four::Pixels amounts = Four::Pixels{} + QRgb(amount);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < width; x += 4) {
            const Four::Pixels mixed =
                between(loadPixels(to[y] + x, 4), loadPixels(from[y] + x, 4), amounts);
            std::memcpy(to[y] + x, &mixed, sizeof mixed);
        }
    }
    portable::mixPixels(to.from(width, 0), {size.width() - width, size.height()},
                        from.from(width, 0), amount);
}

void samplePixels(QRgb *to, int count, Rows<const QRgb> from, QSize size, SampleLine line)
{
    using Words = Four::Words;
    using Bytes = quint8 __attribute__((vector_size(16)));
    const int done = sampleAlongRow(to, count, from, size, line);
    line.x += done * line.stepX;

    // Looking the weights up is quicker than spreading them over a vector for each pixel.
    struct Weights {
        Words down;
        Words across;
    };
    static const auto weights = [] {
        std::array<Weights, 256> all{};
        for (quint16 far = 0; Weights & one : all) {
            const auto near = quint16(256 - far);
            one = {Words{} + far, Words{near, near, near, near, far, far, far, far}};
            ++far;
        }
        return all;
    }();
    const auto channelsOfTwo = [](const QRgb *pixels) {
        quint64 both = 0;
        std::memcpy(&both, pixels, sizeof both);
        return Words(__builtin_shufflevector(Bytes(Four::Halves{both}), Bytes{}, 0, 16, 1, 17, 2,
                                             18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    };
    portable::forEachSample(
        to + done, count - done, from, size, line,
        [&](QRgb &pixel, const QRgb *top, quint8 across, quint8 down) {
            const Words above = channelsOfTwo(top);
            const Words below = channelsOfTwo(top + from.stride);
            const Words sides = (((above << 8) + (below - above) * weights[down].down) >> 8)
                * weights[across].across;
            const auto sum =
                Bytes((sides + __builtin_shufflevector(sides, sides, 4, 5, 6, 7, 0, 1, 2, 3)) >> 8);
            pixel = Four::Pixels(__builtin_shufflevector(sum, sum, 0, 2, 4, 6, 8, 10, 12, 14, 16,
                                                         18, 20, 22, 24, 26, 28, 30))[0];
        });
}

#else

void fillPixels(Rows<QRgb> to, QSize size, QRgb color)
{
    portable::fillPixels(to, size, color);
}

void blendPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from)
{
    portable::blendPixels(to, size, from);
}

void blendCoverage(Rows<QRgb> to, QSize size, Rows<const quint8> coverage, QRgb color)
{
    portable::blendCoverage(to, size, coverage, color);
}

void addCoverage(Rows<quint8> to, QSize size, Rows<const quint8> from)
{
    portable::addCoverage(to, size, from);
}

void mixPixels(Rows<QRgb> to, QSize size, Rows<const QRgb> from, int amount)
{
    portable::mixPixels(to, size, from, amount);
}

void samplePixels(QRgb *to, int count, Rows<const QRgb> from, QSize size, SampleLine line)
{
    portable::samplePixels(to, count, from, size, line);
}

#endif

} // namespace tactus
