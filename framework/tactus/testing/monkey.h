#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/stage.h>

namespace tactus::test {

struct MonkeyOptions {
    quint32 seed = 1; ///< The same seed and screen always give the same steps.
    int steps = 1000;
    /// The scene is rebuilt after this many steps, which keeps a failure quick to shrink.
    int stepsPerScene = 500;
    int fingers = 5;
    /// The frame buffer is compared with a full repaint after every this many steps. 0 turns that
    /// off.
    int repaintCheckInterval = 0;
    /// If true, the monkey also sets the values of built-in controls, mostly while they are
    /// pressed.
    bool setsValues = false;
    /// If set, the monkey also removes the nodes that this accepts, by `destroy`, `delete`,
    /// `deleteLater` and `setParent`. It does so between events and from inside the nodes' signals.
    /// Refuse the nodes to which your screen keeps a plain pointer or reference.
    std::function<bool(const Node &)> mayRemove{};
};

/// A random-input tester. It uses a screen with several fingers, a mouse and keys, and mixes in
/// cancelled touches, unplugged devices, lost focus and pauses. Half of its presses aim at
/// controls.
///
/// It reports a fault if a press, hover or drag does not end exactly once, if a cancelled press
/// clicks or drops, if a widget stays pressed without a pointer, or if a warning is logged.
class Monkey {
public:
    /// Your own check, which runs after each step. It describes a fault, or returns an empty
    /// string.
    using Check = std::function<QString()>;

    /// Plays until the steps run out or a fault occurs. No pointer may be down when it starts.
    virtual void play(Stage &stage, const Check &check = {}) = 0;

protected:
    ~Monkey() = default;
};

/// A function that builds a stage and its screen, and calls `Monkey::play` once. It is run many
/// times, and must build the same screen each time.
using Scenario = std::function<void(Monkey &)>;

struct MonkeyFinding {
    QString fault;
    QStringList steps; ///< The steps that remain after shrinking, as readable text.
    /// A recording of those steps. The path is empty if the file could not be written.
    QString replayPath;
};

/// Runs the monkey, and returns the first fault if there is one. It shrinks the failing sequence by
/// running the scenario again with steps left out.
TACTUS_EXPORT std::optional<MonkeyFinding> runMonkey(const MonkeyOptions &options,
                                                     const Scenario &scenario);
/// Calls `runMonkey`, and fails the test if it finds a fault.
TACTUS_EXPORT void expectSurvivesMonkey(const MonkeyOptions &options, const Scenario &scenario,
                                        Caller caller = Caller());

} // namespace tactus::test
