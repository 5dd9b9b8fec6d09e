// When frames are painted, and that they stay within the window.
#include <support/fixtures.h>

#include <tactus/paint/surface.h>

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace tactus;
using namespace suite;

namespace {

/// A window that paints only when its event loop decides to.
struct LoopDriven {
    /// Lets a millisecond pass.
    void tick()
    {
        stage.clock().advance(1ms);
        QCoreApplication::processEvents();
    }

    void mouse(QEvent::Type type, qreal x, Duration time)
    {
        const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
        QMouseEvent event(type, {x, 50}, {x, 50}, button, Qt::LeftButton, {});
        event.setTimestamp(time / 1ms);
        QCoreApplication::sendEvent(&stage.window(), &event);
    }

    test::Stage stage{{1200, 100}};
    Draggable &knob = stage.show<Draggable>(at(0, 0, 100, 100));
    QSignalSpy frames{&stage.window(), &Window::framePainted};
};

} // namespace

class FramesTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandChangesASecondMakeOneFrameForEachRefresh_data()
    {
        QTest::addColumn<int>("inputInterval");
        QTest::addColumn<bool>("modelChanges");
        QTest::newRow("input") << 1 << false;
        QTest::newRow("a model") << 0 << true;
        QTest::newRow("a model, and slow input") << 21 << true;
    }

    void aThousandChangesASecondMakeOneFrameForEachRefresh()
    {
        QFETCH(int, inputInterval);
        QFETCH(bool, modelChanges);
        LoopDriven rig;
        rig.stage.advance(1s);
        rig.mouse(QEvent::MouseButtonPress, 50, rig.stage.clock().now());
        for (int step = 1; step <= 1000; ++step) {
            rig.tick();
            if (inputInterval > 0 && step % inputInterval == 0)
                rig.mouse(QEvent::MouseMove, 50 + step, rig.stage.clock().now());
            if (modelChanges)
                rig.knob.setColor(0xff000000 + step);
        }
        QVERIFY2(rig.frames.size() >= 58 && rig.frames.size() <= 61,
                 QByteArray::number(rig.frames.size()));
        if (inputInterval == 1)
            QCOMPARE(rig.knob.geometry().x(), 1000);

        // The last change shows without anything more happening, and then the window rests.
        for (int step = 0; step < 17; ++step)
            rig.tick();
        const qsizetype painted = rig.frames.size();
        QVERIFY(rig.stage.matchesFullRepaint());
        QCOMPARE(rig.frames.size(), painted);
        rig.stage.window().cancelInput();
        QVERIFY(!rig.stage.clock().nextDeadline());
    }

    void theFirstFrameAfterAPauseComesAtOnce()
    {
        LoopDriven rig;
        rig.stage.clock().advance(17ms);
        rig.knob.setColor(0xff00ff00);
        QCoreApplication::processEvents();
        QCOMPARE(rig.frames.size(), 1);

        // These waited in a queue: by their timestamps they are a refresh apart.
        rig.mouse(QEvent::MouseButtonPress, 50, 100ms);
        for (int step = 1; step <= 3; ++step) {
            rig.mouse(QEvent::MouseMove, 50 + 50 * step, 100ms + step * 16ms);
            QCoreApplication::processEvents();
            QCOMPARE(rig.frames.size(), 1 + step);
        }
    }

    void noOrderOfCallsPaintsOutsideTheWindow()
    {
        test::Stage stage({800, 480});
        stage.show<Swatch>().add<Swatch>(at(30, 40, 900, 900), 0x8000ff00);
        Window &window = stage.window();
        QRandomGenerator random(3);
        for (int round = 0; round < 150; ++round) {
            for (int calls = random.bounded(1, 4); calls > 0; --calls) {
                const int call = random.bounded(5);
                if (call == 0)
                    window.setRotation(Rotation(random.bounded(4)));
                else if (call == 1)
                    window.setScale(0.5 + random.bounded(2.0));
                else if (call == 2)
                    window.setReferenceSize(QSizeF(random.bounded(900), random.bounded(900)));
                else
                    window.resize(random.bounded(1, 800), random.bounded(1, 800));
            }
            QVERIFY2(stage.matchesFullRepaint(), QByteArray::number(round));
            if (random.bounded(2))
                QCoreApplication::processEvents();
        }
    }

    void aSurfaceIgnoresClipsBeyondItsImage()
    {
        QImage whole(30, 30, QImage::Format_RGB32);
        whole.fill(Qt::white);
        QImage middle(whole.scanLine(10) + 40, 10, 10, whole.bytesPerLine(), whole.format());
        const QRect everywhere(-10, -10, 30, 30);
        Surface surface(middle, Rotation::Quarter);
        surface.setClips({&everywhere, 1});
        surface.fill(everywhere, 0xff000000);
        const auto *pixels = reinterpret_cast<const QRgb *>(whole.constBits());
        QCOMPARE(std::count(pixels, pixels + 900, 0xff000000), 100);
    }
};

TACTUS_TEST(FramesTest)
#include "frames_test.moc"
