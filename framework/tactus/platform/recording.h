#pragma once

#include <tactus/core/export.h>
#include <tactus/platform/input_event.h>

namespace tactus {

/// A recorded sequence of input events, and the functions that read and write its text format.
/// docs/recording.md describes the format.
struct TACTUS_EXPORT Recording {
    struct Step {
        Duration delay{}; ///< The time since the previous step.
        /// The event, whose `time` is not stored. A step without an event is a pause or a secret.
        std::optional<InputEvent> event{};
        bool isSecret = false; ///< True if the step stands for the entry of a password or PIN.
    };

    static constexpr qint64 kMaxBytes = 32LL * 1024 * 1024;
    static constexpr Duration kMaxDelay = 24h;

    QSize windowSize; ///< The size is invalid if the file does not give one.
    std::vector<Step> steps;

    /// Reads a recording. On failure, `error` names the file, the line and the cause.
    static std::optional<Recording> load(const QString &path, QString *error = nullptr);

    /// Returns the first line of a file. This and the two functions below return a line that ends
    /// in a line break.
    static QByteArray versionLine();
    static QByteArray lineFor(QSize windowSize);
    static QByteArray lineFor(const Step &step);
};

} // namespace tactus
