#include <support/fixtures.h>

#include <tactus/widgets/button.h>

#include <QPainter>
#include <QTemporaryDir>

using namespace tactus;
using namespace suite;

namespace {

/// A button that has all three kinds of transition in its theme, each taking 100 ms.
class TransitionStage : public test::Stage {
public:
    explicit TransitionStage(Transitions kinds)
    {
        for (const auto &[name, color] : {std::pair("up", 0xff00ff00), {"down", 0xff0000ff}}) {
            QImage sprite(200, 100, QImage::Format_ARGB32);
            sprite.fill(0);
            QPainter(&sprite).fillRect(0, 0, 50, 100, QColor(color));
            sprite.save(m_folder.filePath(name + QString(".png")));
        }
        window().setTheme(themeWith(QString(R"(
            "animations": {"sink": {"duration": 100, "frames": [{"y": 40}]}},
            "styles": {"window": {"fill": "#fff"}, "button.probe": {
                "fill": "#000", "borderWidth": 0, "radius": 0, "transition": 100, "picture": "%1/up.png",
                "pressed": {"fill": "#c80000", "tint": "transparent", "transition": 100,
                            "picture": "%1/down.png", "animation": "sink"},
                "disabled": {"fill": "#0000c8"}}})")
                                        .arg(m_folder.path())
                                        .toUtf8()));
        button = &show<Button>({.variant = "probe", .geometry = QRectF(100, 100, 200, 100)});
        button->setTransitions(kinds);
    }

    QRgb face() { return pixelAt({250, 190}); }
    QRgb sprite() { return pixelAt({120, 190}); }
    int top()
    {
        const QImage image = screenshot();
        int y = 0;
        while (image.pixel(250, y) == 0xffffffff)
            ++y;
        return y;
    }

    Button *button;

private:
    QTemporaryDir m_folder;
};

} // namespace

class TransitionTest : public QObject {
    Q_OBJECT

private slots:
    void noneNeverChanges()
    {
        TransitionStage stage(Transition::None);
        const QImage resting = stage.screenshot();
        test::Finger finger = stage.press(*stage.button);
        for (int moment = 0; moment < 3; ++moment, stage.advance(50ms))
            QCOMPARE(stage.screenshot(), resting);
        QCOMPARE(stage.button->state(), State::Pressed);
        finger.lift();
    }

    void tintCrossFades()
    {
        TransitionStage stage(Transition::Tint);
        test::Finger finger = stage.press(*stage.button);
        for (const QRgb expected : {0xff000000, 0xff640000, 0xffc80000}) {
            QCOMPARE(stage.face(), expected);
            QCOMPARE(stage.sprite(), 0xff00ff00);
            QCOMPARE(stage.top(), 100);
            stage.advance(50ms);
        }
        finger.lift();
    }

    void anInterruptedTintGoesOnFromWhatShows()
    {
        TransitionStage stage(Transition::Tint);
        test::Finger finger = stage.press(*stage.button);
        stage.advance(50ms);
        stage.button->setInteractable(false);
        for (const QRgb expected : {0xff640000, 0xff320064, 0xff0000c8}) {
            QCOMPARE(stage.face(), expected);
            stage.advance(50ms);
        }
        finger.lift();
    }

    void spriteSwapIsInstant()
    {
        TransitionStage stage(Transition::SpriteSwap);
        QCOMPARE(stage.sprite(), 0xff00ff00);
        test::Finger finger = stage.press(*stage.button);
        for (int moment = 0; moment < 3; ++moment, stage.advance(50ms)) {
            QCOMPARE(stage.sprite(), 0xff0000ff);
            QCOMPARE(stage.face(), 0xff000000);
        }
        finger.lift();
        QCOMPARE(stage.sprite(), 0xff00ff00);
    }

    void animationMovesThePictureButNotTheTarget()
    {
        TransitionStage stage(Transition::Animation);
        int clicks = 0;
        stage.button->onClick(this, [&] { ++clicks; });
        test::Finger finger = stage.press({200, 102});
        for (const int expected : {100, 120, 140}) {
            QCOMPARE(stage.top(), expected);
            QCOMPARE(stage.face(), 0xff000000);
            stage.advance(50ms);
        }
        finger.lift();
        QCOMPARE(clicks, 1);
    }

    void anInterruptedAnimationTurnsBack()
    {
        TransitionStage stage(Transition::Animation);
        test::Finger finger = stage.press(*stage.button);
        stage.advance(50ms);
        finger.lift();
        for (const int expected : {120, 110, 100}) {
            QCOMPARE(stage.top(), expected);
            stage.advance(50ms);
        }
        QVERIFY(!stage.button->isTransformed());
    }

    void hidingResetsAtOnce()
    {
        TransitionStage stage(Transition::Tint | Transition::SpriteSwap | Transition::Animation);
        const QImage resting = stage.screenshot();
        test::Finger finger = stage.press(*stage.button);
        stage.advance(50ms);
        stage.button->setVisible(false);
        stage.button->setVisible(true);
        QCOMPARE(stage.screenshot(), resting);
        finger.lift();
    }

    void reducedMotionSkipsToTheEnd()
    {
        TransitionStage stage(Transition::Tint | Transition::Animation);
        stage.window().setReducedMotion(true);
        test::Finger finger = stage.press(*stage.button);
        QCOMPARE(stage.face(), 0xffc80000);
        QCOMPARE(stage.top(), 140);
        finger.lift();
        QVERIFY(!stage.clock().isAnimating());
    }
};

TACTUS_TEST(TransitionTest)
#include "transition_test.moc"
