#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/stage.h>

namespace tactus::test {

struct MonkeyOptions {
    quint32 seed = 1; ///< The same seed and screen give the same steps.
    int steps = 1000;
    int stepsPerScene = 500; ///< Then it starts afresh, which keeps a failure quick to shrink.
    int fingers = 5;
    /// Compares the frame buffer with a full repaint after every so many steps; never for 0.
    int repaintCheckInterval = 0;
    /// If true, the monkey also sets the values of stock controls, mostly under a finger.
    bool setsValues = false;
    /// If set, the monkey also removes the nodes that this accepts, by `destroy`, `delete`,
    /// `deleteLater` and `setParent`. It does so between events and from inside the nodes' signals.
    /// Refuse the nodes to which your screen keeps a plain pointer or reference.
    std::function<bool(const Node &)> mayRemove{};
};

/// Uses a screen at random, with several fingers, a mouse and keys, and with cancels, unplugging,
/// lost focus and pauses among them. Half of its presses are aimed at controls.
///
/// It is a fault if a press, hover or drag does not end exactly once, if something cancelled
/// clicks or drops, if a widget stays pressed without a pointer, or if a warning is logged.
class Monkey {
public:
    /// Runs after each step, and returns what is wrong, or nothing.
    using Check = std::function<QString()>;

    /// Plays on a stage that is at rest, until the steps run out or there is a fault.
    virtual void play(Stage &stage, const Check &check = {}) = 0;

protected:
    ~Monkey() = default;
};

/// Builds a stage and its screen, the same each time, and calls `Monkey::play` once.
using Scenario = std::function<void(Monkey &)>;

struct MonkeyFinding {
    QString fault;
    QStringList steps; ///< What is left after shrinking, in words.
    QString replayPath; ///< Empty if the file could not be written.
};

/// The first fault, shrunk by running the scenario again with fewer steps.
TACTUS_EXPORT std::optional<MonkeyFinding> runMonkey(const MonkeyOptions &options,
                                                     const Scenario &scenario);
/// Fails the test with what `runMonkey` finds.
TACTUS_EXPORT void expectSurvivesMonkey(const MonkeyOptions &options, const Scenario &scenario,
                                        Caller caller = Caller());

} // namespace tactus::test
