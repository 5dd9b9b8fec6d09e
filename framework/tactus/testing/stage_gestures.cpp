#include <tactus/testing/stage.h>

#include <tactus/testing/diagnosis.h>
#include <tactus/widgets/text_entry/key.h>
#include <tactus/widgets/text_entry/key_panel.h>

namespace tactus::test {
namespace {

/// A pause of this length before lifting is enough to prevent a fling.
constexpr Duration kRestBeforeLift = 150ms;

const Node *keyCalled(Scene &scene, const QString &name)
{
    for (const Node *key : byType<Key>().within(byType<KeyPanel>()).all(scene)) {
        if (key->semantics().name == name)
            return key;
    }
    return nullptr;
}

/// Switches the keyboard's layer and Shift until the named key shows. Returns null if it never
/// does.
const Node *bringUpKey(Stage &stage, const QString &name, Caller caller)
{
    const auto tapIfThere = [&](const QString &label) {
        const Node *key = keyCalled(stage.scene(), label);
        if (key)
            stage.tap({*key, caller});
        return key != nullptr;
    };
    constexpr int kLayers = 3;
    for (int layer = 0; layer <= kLayers; ++layer) {
        const QString otherCase = name.isUpper() ? name.toLower() : name.toUpper();
        if (otherCase != name && keyCalled(stage.scene(), otherCase)) {
            // Without a pause, two taps on Shift could count as a double tap and turn on caps lock.
            stage.advance(500ms);
            if (!tapIfThere(KeyPanel::tr("Shift")))
                tapIfThere(KeyPanel::tr("Caps lock"));
        }
        if (const Node *key = keyCalled(stage.scene(), name))
            return key;
        if (!tapIfThere(KeyPanel::tr("More symbols")) && !tapIfThere(KeyPanel::tr("Letters")))
            tapIfThere(KeyPanel::tr("Symbols"));
    }
    return nullptr;
}

} // namespace

void Stage::tap(const Target &target)
{
    longPress(target, kTapTime);
}

void Stage::doubleTap(const Target &target)
{
    const Target point(target.reach(scene()), target.caller());
    tap(point);
    tap(point);
}

void Stage::longPress(const Target &target, Duration duration)
{
    Finger finger = press(target);
    advance(duration);
    finger.lift();
    advance(kTapTime);
}

void Stage::tapTogether(const std::vector<Target> &targets)
{
    std::vector<Finger> fingers;
    fingers.reserve(targets.size());
    for (const Target &target : targets)
        fingers.push_back(press(target));
    advance(kTapTime);
    for (Finger &finger : fingers)
        finger.lift();
    advance(kTapTime);
}

void Stage::drag(const Target &from, const Target &to, Duration duration)
{
    Finger finger = press(from);
    finger.moveTo(to, duration);
    advance(kRestBeforeLift);
    finger.lift();
    advance(kTapTime);
}

void Stage::dragBy(const Target &from, QPointF offset, Duration duration)
{
    drag(from, from.resolve(scene()) + offset, duration);
}

void Stage::fling(const Target &from, QPointF velocity)
{
    constexpr auto kTime = 96ms;
    Finger finger = press(from);
    finger.moveBy(velocity * std::chrono::duration<qreal>(kTime).count(), kTime);
    finger.lift();
}

void Stage::pinch(const Target &target, qreal fromSpan, qreal toSpan, Duration duration)
{
    const QPointF middle = target.reach(scene());
    Finger left = press(middle - QPointF(fromSpan / 2, 0));
    Finger right = press(middle + QPointF(fromSpan / 2, 0));
    const int steps = std::max(1, int(duration / 16ms));
    for (int step = 1; step <= steps; ++step) {
        advance(duration / steps);
        const QPointF half(std::lerp(fromSpan, toSpan, qreal(step) / steps) / 2, 0);
        left.moveTo(middle - half);
        right.moveTo(middle + half);
    }
    advance(kRestBeforeLift);
    left.lift();
    right.lift();
    advance(kTapTime);
}

void Stage::typeOnScreen(const QString &text, Caller caller)
{
    // The keyboard opens, and accepts taps, only a moment after the tap on the field.
    advance(500ms);
    if (!has(byType<KeyPanel>()))
        failWithPicture(scene(), "The on-screen keyboard is not open. Tap a field first.", caller);
    const auto enterName = [this] {
        const QString next = KeyPanel::tr("Next field");
        return has(byText(next).within(byType<KeyPanel>())) ? next : KeyPanel::tr("Enter");
    };
    for (const char32_t character : text.toUcs4()) {
        const QString name = character == U' ' ? KeyPanel::tr("Space")
            : character == U'\n'               ? enterName()
                                               : QString::fromUcs4(&character, 1);
        const Node *key = bringUpKey(*this, name, caller);
        if (!key)
            failWithPicture(scene(), "The on-screen keyboard has no key \"" + name + "\".", caller);
        tap({*key, caller});
    }
}

} // namespace tactus::test
