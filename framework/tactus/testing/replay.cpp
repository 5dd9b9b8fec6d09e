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
    replayer.start(std::move(*recording));

    const auto advanceToNextTimer = [&] {
        const Duration now = stage.clock().now();
        stage.advance(std::max(stage.clock().nextDeadline().value_or(now) - now, Duration()));
    };
    while (replayer.isPlaying()) {
        advanceToNextTimer();
        if (!replayer.isWaitingForSecret())
            continue;
        if (enterSecret)
            enterSecret();
        const Duration limit = stage.clock().now() + 10s;
        while (replayer.isWaitingForSecret() && stage.clock().now() < limit)
            advanceToNextTimer();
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
