#include "samples.h"

#include <support/suite.h>

using namespace tactus;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void emptyTextHasOnePosition()
    {
        QCOMPARE(TextLayout().caretX(0), 0);
        QCOMPARE(TextLayout().positionAt(50), 0);
        QVERIFY(TextLayout().selectionRects(0, 1).isEmpty());
    }

    void caretAndPositionAreInverse_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QList<int>>("positions"); // From left to right.
        QTest::newRow("trailing space") << "AV " << QList{0, 1, 2, 3};
        QTest::newRow("ligature") << "a->b" << QList{0, 1, 2, 3, 4};
        QTest::newRow("graphemes") << "e\u0301👍🏽a" << QList{0, 2, 6, 7};
        QTest::newRow("Arabic") << "سلامٌ" << QList{5, 3, 2, 1, 0};
    }

    void caretAndPositionAreInverse()
    {
        QFETCH(QString, text);
        QFETCH(QList<int>, positions);
        const TextLayout layout(text, Font());
        qreal previous = -1;
        for (const int position : positions) {
            const qreal x = layout.caretX(position);
            QVERIFY(x > previous);
            QCOMPARE(layout.positionAt(x - 1), position);
            QCOMPARE(layout.positionAt(x + 1), position);
            previous = x;
        }
        QVERIFY(qAbs(layout.caretX(positions.first())) < 0.01);
        QCOMPARE(layout.caretX(positions.last()), layout.size().width());
        QCOMPARE(layout.positionAt(-1000), positions.first());
        QCOMPARE(layout.positionAt(1000), positions.last());
    }

    void positionsOffAGraphemeGoToOne()
    {
        const TextLayout layout("ae\u0301", Font());
        QCOMPARE(layout.caretX(-5), layout.caretX(0));
        QCOMPARE(layout.caretX(2), layout.caretX(1));
        QCOMPARE(layout.caretX(99), layout.caretX(3));
    }

    void directionOrdersTextWithoutAStrongCharacter()
    {
        const auto firstStandsLeft = [](const QString &text, Qt::LayoutDirection direction) {
            const TextLayout layout(text, Font(), {.direction = direction});
            return layout.caretX(0) < layout.caretX(2);
        };
        QVERIFY(firstStandsLeft("1 2", Qt::LeftToRight));
        QVERIFY(!firstStandsLeft("1 2", Qt::RightToLeft));
        QVERIFY(firstStandsLeft("a 2", Qt::RightToLeft));
    }

    void selectionSplitsWhereDirectionsMix()
    {
        const TextLayout layout("ab مرحبا", Font());
        QCOMPARE(layout.selectionRects(0, 8), {QRectF({}, layout.size())});
        QVERIFY(layout.selectionRects(2, 2).isEmpty());

        const QList<QRectF> rects = layout.selectionRects(1, 5);
        QCOMPARE(rects.size(), 2);
        QCOMPARE(rects[0].left(), layout.caretX(1));
        QCOMPARE(rects[1].left(), layout.caretX(5));
        QCOMPARE(rects[1].right(), layout.size().width());
        QCOMPARE(layout.selectionRects(5, 1), rects);
    }
};

TACTUS_TEST(EditingTest)
#include "editing_test.moc"
