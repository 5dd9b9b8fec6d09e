#pragma once

#include <tactus/core/export.h>
#include <tactus/platform/input_filter.h>
#include <tactus/platform/recording.h>

#include <QFile>

namespace tactus {

class Window;

/// Records a window's input to a file, from start() until the Recorder is destroyed. Each line is
/// written at once, so a crash loses nothing. It logs a warning and stops when the file reaches
/// `Recording::kMaxBytes` or the disk is full.
///
/// Passwords and PINs are not recorded. All the input that arrives while `isEnteringSecret` is true
/// becomes a single line, which reveals neither the keys, their positions, their number nor their
/// timing. Other typing and scans are recorded as they are.
class TACTUS_EXPORT Recorder final : public InputFilter {
public:
    /// `window` must outlive the Recorder.
    explicit Recorder(Window &window);

    /// Starts recording to a new file that only its owner can read. It fails if the file exists
    /// already. The Recorder is installed ahead of the window's other filters.
    [[nodiscard]] bool start(const QString &path, QString *error = nullptr);
    bool isRecording() const { return m_file.isOpen(); }

private:
    /// A finger, key or button whose press has been recorded, and whose release has not.
    struct Press {
        InputEvent event;
        /// The contact's number in the file. The device's own number could reveal how many touches
        /// a secret took.
        int contact;
    };

    void filter(const InputEvent &event) override;
    void record(const InputEvent &event);
    void noteSecret();
    void hide(const InputEvent &event);
    int lowestFreeContact() const;
    void writeEvent(InputEvent event);
    void writeStep(Recording::Step step, Duration time);
    void write(const QByteArray &line);

    Window &m_window;
    QFile m_file;
    std::vector<Press> m_presses;
    // The file numbers devices by their place in this list, which leaves out any device that was
    // used only for a secret.
    std::vector<int> m_devices;
    std::optional<Duration> m_lastTime; // The timestamp of the last event.
    Duration m_clockAtLastLine{};
    std::optional<Duration> m_secretSince; // The clock's time when a secret was asked for.
    QObject m_frameWatch;
    bool m_endsInSecret = false;
    // True after a secret, when the mouse's position could reveal the last key that was clicked.
    bool m_hidesMouse = false;
};

} // namespace tactus
