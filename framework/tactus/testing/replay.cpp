#include <tactus/testing/replay.h>

#include <tactus/platform/replayer.h>
#include <tactus/testing/diagnosis.h>

namespace tactus::test {

void replay(Stage &stage, const QString &path, const std::function<void()> &enterSecret,
            Caller caller)
{
    QString error;
    std::optional<Recording> recording = Recording::load(besideSource(path, caller), &error);
    if (!recording)
        fail(error, caller);
    Replayer replayer(stage.window());
    for (Recording::Step step : recording->steps) {
        // Play one step at a time, so that timers and frames run between the steps.
        if (step.delay > Duration())
            stage.advance(std::exchange(step.delay, {}));
        replayer.start({std::exchange(recording->windowSize, {}), {step}});
        stage.window().renderNow();
        if (replayer.isWaitingForSecret() && enterSecret)
            enterSecret();
        for (Duration waited{}; replayer.isWaitingForSecret() && waited < 10s; waited += 50ms)
            stage.advance(50ms);
        if (replayer.isWaitingForSecret()) {
            failWithPicture(stage.scene(),
                            path
                                + " leaves out a password or PIN, and the screen "
                                  "still waits for one. Have `enterSecret` enter it.",
                            caller);
        }
    }
}

} // namespace tactus::test
