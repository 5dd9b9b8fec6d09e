// Compares the fast pixel loops with QPainter and with the portable loops, at every width that
// takes a different path. Whole images are compared, so a write outside the area fails too.
#include <support/suite.h>

#include <tactus/paint/blend.h>
#include <tactus/paint/blend_portable.h>

#include <QPainter>
#include <QRandomGenerator>

#include <array>
#include <numeric>

using namespace tactus;

class BlendTest : public QObject {
    Q_OBJECT

    static constexpr QPoint kCorner{3, 1};

    QImage noise(QImage::Format format)
    {
        QImage image(50, 5, format);
        const QRgb opaque = format == QImage::Format_RGB32 ? 0xff000000 : 0;
        for (int i = 0; i < 50 * 5; ++i)
            image.setPixel(i % 50, i / 50, qPremultiply(m_random.generate() | opaque));
        return image;
    }

    static Rows<QRgb> rowsOf(QImage &image, QPoint corner = kCorner)
    {
        return Rows<QRgb>{reinterpret_cast<QRgb *>(image.bits()), image.width()}.from(corner.x(),
                                                                                      corner.y());
    }

    static Rows<const QRgb> constRowsOf(QImage &image)
    {
        return {rowsOf(image, {}).first, image.width()};
    }

    static int largestDifference(const QImage &one, const QImage &other)
    {
        int largest = 0;
        for (qsizetype i = 0; i < one.sizeInBytes(); ++i)
            largest = std::max(largest, qAbs(one.constBits()[i] - other.constBits()[i]));
        return largest;
    }

    /// About a quarter of the values are 0 and a quarter are 255, as in a glyph.
    std::vector<quint8> randomCoverage(size_t count)
    {
        std::vector<quint8> values(count);
        std::ranges::generate(values,
                              [this] { return std::clamp(m_random.bounded(-150, 400), 0, 255); });
        return values;
    }

    QRandomGenerator m_random{1};

private slots:
    void fillsCopiesAndBlendsEqualQPainters()
    {
        for (int width = 1; width <= 40; ++width) {
            const QRect area(kCorner, QSize(width, 3));
            QImage ours = noise(QImage::Format_RGB32);
            QImage theirs = ours.copy();
            fillPixels(rowsOf(ours), area.size(), 0xff123456);
            QPainter(&theirs).fillRect(area, QColor(0x123456));
            QCOMPARE(ours, theirs);

            for (const auto format : {QImage::Format_RGB32, QImage::Format_ARGB32_Premultiplied}) {
                QImage sprite = noise(format);
                (sprite.hasAlphaChannel() ? blendPixels : copyPixels)(rowsOf(ours), area.size(),
                                                                      constRowsOf(sprite));
                QPainter(&theirs).drawImage(kCorner, sprite, QRect(QPoint(), area.size()));
                QCOMPARE(ours, theirs);
            }
        }
    }

    void coverageIsWithinRoundingOfQPaintersAndTheSameAtAnyWidth()
    {
        for (int width = 1; width <= 40; ++width) {
            const QRgb color = qPremultiply(m_random.generate() | (width % 2 ? 0xff000000 : 0));
            QImage mask(48, 3, QImage::Format_Alpha8);
            std::generate_n(mask.bits(), mask.sizeInBytes(),
                            [this] { return std::clamp(m_random.bounded(-150, 400), 0, 255); });
            const Rows<const quint8> coverage{mask.constBits(), mask.bytesPerLine()};
            QImage ours = noise(QImage::Format_RGB32);
            QImage byColumns = ours.copy();
            QImage theirs = ours.copy();

            blendCoverage(rowsOf(ours), {width, 3}, coverage, color);
            for (int x = 0; x < width; ++x)
                blendCoverage(rowsOf(byColumns).from(x, 0), {1, 3}, coverage.from(x, 0), color);
            QCOMPARE(ours, byColumns);

            QImage ink(width, 3, QImage::Format_ARGB32_Premultiplied);
            ink.fill(color);
            QPainter masking(&ink);
            masking.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            masking.drawImage(0, 0, mask);
            masking.end();
            QPainter(&theirs).drawImage(kCorner, ink);
            QVERIFY(largestDifference(ours, theirs) <= 2);
        }
    }

    void fastLoopsEqualPortableOnes()
    {
        for (const auto format : {QImage::Format_RGB32, QImage::Format_ARGB32_Premultiplied}) {
            for (int width = 1; width <= 40; ++width) {
                const QSize size(width, 3);
                const QRgb color = qPremultiply(m_random.generate());
                QImage fast = noise(format);
                QImage plain = fast.copy();

                QImage sprite = noise(QImage::Format_ARGB32_Premultiplied);
                blendPixels(rowsOf(fast), size, constRowsOf(sprite));
                portable::blendPixels(rowsOf(plain), size, constRowsOf(sprite));
                QCOMPARE(largestDifference(fast, plain), 0);

                const std::vector<quint8> coverage = randomCoverage(size_t(width + 3) * 3);
                blendCoverage(rowsOf(fast), size, {coverage.data(), width + 3}, color);
                portable::blendCoverage(rowsOf(plain), size, {coverage.data(), width + 3}, color);
                QCOMPARE(largestDifference(fast, plain), 0);

                fillPixels(rowsOf(fast), size, color);
                portable::fillPixels(rowsOf(plain), size, color);
                QCOMPARE(largestDifference(fast, plain), 0);
            }
        }
    }

    void everyCoverageOfEveryAlphaBlendsAsInThePortableLoop()
    {
        std::array<quint8, 256 + 3> coverage{};
        std::iota(coverage.begin(), coverage.end(), 0);
        for (int alpha = 0; alpha < 256; ++alpha) {
            const QRgb color = qPremultiply(qRgba(255, 128, 0, alpha));
            std::vector<QRgb> fast(256, 0xff40c0ff);
            std::vector<QRgb> plain = fast;
            blendCoverage({fast.data(), 0}, {256, 1}, {coverage.data(), 0}, color);
            portable::blendCoverage({plain.data(), 0}, {256, 1}, {coverage.data(), 0}, color);
            QCOMPARE(fast, plain);
            QCOMPARE(fast.front(), 0xff40c0ff);
        }
    }

    void mixingAndSamplingEqualThePortableLoops()
    {
        for (int width = 1; width <= 40; ++width) {
            QImage source = noise(QImage::Format_ARGB32_Premultiplied);
            QImage fast = noise(QImage::Format_ARGB32_Premultiplied);
            QImage plain = fast.copy();
            const int amount = m_random.bounded(257);
            mixPixels(rowsOf(fast), {width, 3}, constRowsOf(source), amount);
            portable::mixPixels(rowsOf(plain), {width, 3}, constRowsOf(source), amount);
            QCOMPARE(largestDifference(fast, plain), 0);

            const auto within = [this](int pixels) {
                return qint64(m_random.bounded(-pixels << 24, pixels << 24));
            };
            const SampleLine turned{within(60), within(6), within(3), within(1)};
            const SampleLine level{qAbs(within(9)), qAbs(within(4)), qAbs(within(1)), 0};
            const SampleLine line = width % 2 ? turned : level;
            samplePixels(rowsOf(fast).first, width, constRowsOf(source), source.size(), line);
            portable::samplePixels(rowsOf(plain).first, width, constRowsOf(source), source.size(),
                                   line);
            QCOMPARE(largestDifference(fast, plain), 0);
        }
    }

    void addedCoverageStopsAt255()
    {
        constexpr int kStride = 70;
        for (const auto add : {addCoverage, portable::addCoverage}) {
            for (int width = kCoverageBlock; width <= 64; width += kCoverageBlock) {
                const std::vector<quint8> added = randomCoverage(size_t(width) * 3);
                std::vector<quint8> actual = randomCoverage(size_t(kStride) * 4);
                std::vector<quint8> expected = actual;
                for (int i = 0; i < width * 3; ++i) {
                    quint8 &value = expected[1 + i / width * kStride + i % width];
                    value = std::min(value + added[i], 255);
                }
                add({actual.data() + 1, kStride}, {width, 3}, {added.data(), width});
                QCOMPARE(actual, expected);
            }
        }
    }
};

TACTUS_TEST(BlendTest)
#include "blend_test.moc"
