#include <support/suite.h>
#include <tactus/printing/receipt_canvas.h>
#include <tactus/scene/secret_entry.h>
#include <tactus/testing/audit.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/pictures/signature_pad.h>
#include <tactus/widgets/scrolling/scroll_view.h>

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace tactus;
using namespace tactus::test;

class SignaturePadTest : public QObject {
    Q_OBJECT

    static QRect inkIn(const QImage &image)
    {
        QRect ink;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                ink |= qGray(image.pixel(x, y)) < 128 ? QRect(x, y, 1, 1) : QRect();
        }
        return ink;
    }

private slots:
    void oneFingerDrawsAndThePageStaysStill()
    {
        Stage stage;
        auto &view = stage.show<ScrollView>();
        auto &page = view.setContent<Column>({.height = 2000});
        auto &pad = page.add<SignaturePad>();
        auto &done = page.add<Button>("Done");
        done.bindInteractable([&] { return !pad.isEmpty(); });
        QVERIFY(isEnteringSecret(stage.scene()) && !done.isInteractable());

        Finger pen = stage.press({100, 120});
        Finger palm = stage.press({400, 120});
        palm.moveBy({0, -100}, 100ms);
        pen.moveBy({0, -100}, 100ms);
        palm.lift();
        pen.moveBy({50, 0}, 100ms);
        pen.lift();
        QCOMPARE(view.offset(), QPointF());
        QCOMPARE(pad.strokes().size(), 1);
        QCOMPARE(pad.strokes().first().boundingRect(), QRectF(100, 20, 50, 100));
        QVERIFY(qGray(stage.pixelAt({100, 70})) < 80 && done.isInteractable());
        expectAccessible(stage);

        stage.tap(byText("Clear"));
        QVERIFY(qGray(stage.pixelAt({100, 70})) > 200 && !done.isInteractable());
        pad.setVisible(false);
        QVERIFY(!isEnteringSecret(stage.scene()));
    }

    void aClearedNameCannotBeBroughtBack()
    {
        Stage stage;
        auto &pad = stage.show<Column>().add<SignaturePad>();
        stage.tap(byText("Type instead"));
        stage.keyboard().type("Ann");
        stage.keyboard().tap(Qt::Key_Backspace, Qt::ControlModifier);
        pad.clear();
        stage.keyboard().tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(pad.typedName(), "");
    }

    void aCancelledStrokeDisappearsAndADisabledPadTakesNone()
    {
        Stage stage;
        auto &pad = stage.show<SignaturePad>();
        stage.drag({100, 100}, {200, 200});
        const QImage before = stage.screenshot();
        const QSignalSpy changes(&pad, &SignaturePad::changed);
        stage.press({300, 100}).moveBy({100, 100}, 100ms);
        QVERIFY(stage.screenshot() != before);
        stage.touchscreen().cancel();
        QCOMPARE(stage.screenshot(), before);
        pad.setGroupInteractable(false);
        stage.drag({300, 100}, {400, 200});
        QCOMPARE(changes.size(), 0);
        QVERIFY(stage.matchesFullRepaint());
    }

    void strokesThatAreAddedEqualAFullDrawing()
    {
        for (const qreal scale : {1.0, 1.5}) {
            QRandomGenerator random(1);
            Stage stage({480, 320});
            stage.window().setScale(scale);
            auto &pad = stage.show<SignaturePad>();
            for (int stroke = 0; stroke < 8; ++stroke) {
                Finger finger =
                    stage.press(QPointF(20 + random.bounded(200), 20 + random.bounded(60)));
                for (int move = random.bounded(12); move > 0; --move)
                    finger.moveBy(QPointF(random.bounded(61) - 30, random.bounded(61) - 30), 16ms);
                QVERIFY(stage.matchesFullRepaint());
                finger.lift();
                stage.advance(100ms);
                QVERIFY(stage.matchesFullRepaint());
            }
            QCOMPARE(pad.strokes().size(), 8);
        }
    }

    void aSignatureShrinksWithItsPad()
    {
        Stage stage;
        auto &pad = stage.show<SignaturePad>();
        stage.drag({600, 100}, {700, 100});
        pad.setGeometry({0, 0, 350, 600});
        QVERIFY(qGray(stage.pixelAt({325, 50})) < 150);
    }

    void isExportedForAReceipt()
    {
        Stage stage;
        stage.window().setTheme(Theme::load("dark").value());
        auto &pad = stage.show<SignaturePad>();
        QVERIFY(pad.toImage().isNull());
        stage.drag({100, 100}, {700, 120});
        const QImage image = pad.toImage({300, 100});
        QCOMPARE(image.pixel(0, 0), 0xffffffff);
        QVERIFY(inkIn(image).width() > 280 && inkIn(image).height() < 20);
        const QImage paper = drawReceipt(Receipt().picture(image), 576);
        QVERIFY(std::abs(inkIn(paper).width() - inkIn(image).width()) <= 2);
        QVERIFY(std::abs(inkIn(paper).center().x() - 288) <= 2);
        QVERIFY(inkIn(drawReceipt(Receipt().picture(pad.toImage({3000, 1000})), 384)).width()
                > 300);
    }

    void aNameCanBeTypedWithKeysAlone()
    {
        Stage stage;
        auto &pad = stage.show<SignaturePad>();
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().tap(Qt::Key_Return);
        stage.keyboard().type(" ");
        QVERIFY(pad.isEmpty());
        stage.keyboard().type("Ada Lovelace");
        QCOMPARE(pad.typedName(), "Ada Lovelace");
        QVERIFY(!pad.isEmpty() && inkIn(pad.toImage()).width() > 300);
        expectAccessible(stage);
        stage.tap(byText("Draw instead"));
        QVERIFY(pad.isEmpty() && pad.typedName().isEmpty());
    }
};

TACTUS_TEST(SignaturePadTest)
#include "signature_pad_test.moc"
