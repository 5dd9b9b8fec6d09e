#include "samples.h"

#include <support/suite.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/paint/text/line_breaker.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>

using namespace tactus;

class ReshapingTest : public QObject {
    Q_OBJECT

    static QString sentence(int number)
    {
        return QString("Order %1 has a flat white with oat milk and two almond croissants. ")
            .arg(number);
    }

    static qint64 unitsShapedBy(test::Stage &stage, const std::function<void()> &change)
    {
        const qint64 before = text::shapedUnitCount();
        change();
        stage.scene().sync();
        return text::shapedUnitCount() - before;
    }

private slots:
    /// Wrapped text is shaped once as a whole, and once line by line.
    void moreTextThanTheCacheHoldsIsNotShapedAgainForPainting()
    {
        int number = 100'000;
        for (const Qt::LayoutDirection direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            test::Stage stage({400, 300});
            stage.window().setLayoutDirection(direction);
            constexpr int kCount = 1500;
            auto &column = stage.show<Column>();
            const qint64 shaped = unitsShapedBy(stage, [&] {
                for (int i = 0; i < kCount; i += 2) {
                    column.add<Label>(sentence(++number));
                    column.add<Button>(sentence(++number));
                }
            });
            const qreal times = qreal(shaped) / qreal(kCount * sentence(number).size());
            QVERIFY2(times > 1 && times < 2.5, qPrintable(QString::number(times)));
        }
    }

    void appendingToLongTextShapesOnlyItsEnd()
    {
        for (const char *separator : {"", "\n", " مرحباً "}) {
            QString text;
            for (int i = 0; text.size() < 30'000; ++i)
                text += sentence(i) + separator;
            test::Stage stage;
            auto &label = stage.show<Column>().add<Label>(text);
            stage.scene().sync();
            const qint64 shaped = unitsShapedBy(stage, [&] { label.setText(text + "x"); });
            QVERIFY2(shaped > 0 && shaped < 5000, qPrintable(QString::number(shaped)));
        }
    }

    void wrappingInBlocksEqualsWrappingAtOnce()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            QStringList words = samples::words();
            if (seed % 2 == 0)
                words.removeAll("\n");
            const QString text = samples::joinSome(random, words, seed % 10 == 0 ? 9000 : 1200);
            const TextOptions options{
                .maxWidth = seed % 5 == 1 ? 30'000.0 : 20.0 + samples::below(random, 900),
                .maxLines = 0,
                .direction = seed % 3 == 0 ? Qt::RightToLeft : Qt::LeftToRight};
            const auto whole =
                text::breakToWidth(text, text::breakAtNewlines(text, {}, options), {}, options);
            const auto isSame = [](const text::Line &one, const text::Line &other) {
                return one.from == other.from && one.to == other.to
                    && one.isElided == other.isElided && one.shaped == other.shaped;
            };
            QVERIFY2(std::ranges::equal(text::wrapInBlocks(text, {}, options), whole, isSame),
                     qPrintable(QString::number(seed)));
        }
    }

    void textWithoutLettersStillTakesTheDirectionThatItIsGiven()
    {
        const TextLayout measured("12 - 34", Font());
        const TextLayout mirrored("12 - 34", Font(), {.direction = Qt::RightToLeft});
        QVERIFY(measured.caretX(0) < measured.caretX(5));
        QVERIFY(mirrored.caretX(0) > mirrored.caretX(5));
    }
};

TACTUS_TEST(ReshapingTest)
#include "reshaping_test.moc"
