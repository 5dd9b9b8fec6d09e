#pragma once

#include <tactus/platform/input_event.h>

namespace tactus {

/// A window's input over time, and its text format. docs/recording.md describes that.
struct Recording {
    struct Step {
        Duration delay{}; ///< Since the step before.
        std::optional<InputEvent> event{}; ///< Its `time` is not kept. Without one, a pause.
        bool isSecret = false; ///< Stands for all the input that a password or PIN took.
    };

    static constexpr qint64 kMaxBytes = 32LL * 1024 * 1024;
    static constexpr Duration kMaxDelay = 24h;

    QSize windowSize; ///< Invalid if the file does not say.
    std::vector<Step> steps;

    /// `error` names the file, the line and the cause.
    static std::optional<Recording> load(const QString &path, QString *error = nullptr);

    /// What a file starts with. Each of these ends in a line break.
    static QByteArray versionLine();
    static QByteArray lineFor(QSize windowSize);
    static QByteArray lineFor(const Step &step);
};

} // namespace tactus
