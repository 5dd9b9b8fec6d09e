#pragma once

#include <tactus/platform/input_filter.h>
#include <tactus/platform/recording.h>

#include <QFile>

namespace tactus {

class Window;

/// Writes a window's input to a file, from `start()` until it is destroyed. Each line is flushed,
/// so a crash loses none. At `Recording::kMaxBytes`, or on a full disk, it warns and stops.
///
/// All input while `isEnteringSecret` becomes one line, which tells neither keys, positions,
/// length nor duration. Other typing and scans are written as they are.
class Recorder final : public InputFilter {
public:
    /// `window` has to outlive it.
    explicit Recorder(Window &window);

    /// Makes a new file that only its owner can read; one that exists is refused. The recorder
    /// goes ahead of the window's other filters.
    [[nodiscard]] bool start(const QString &path, QString *error = nullptr);
    bool isRecording() const { return m_file.isOpen(); }

private:
    /// A finger, key or button whose press is in the file.
    struct Press {
        InputEvent event;
        int contact; ///< In the file. A device's own numbers may count the hidden touches.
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
    std::vector<int> m_devices; // Numbered anew, leaving out those that only a secret came from.
    std::optional<Duration> m_lastTime; // Of the last event, by its timestamp.
    Duration m_clockAtLastLine{};
    std::optional<Duration> m_secretSince; // By the clock.
    QObject m_frameWatch;
    bool m_endsInSecret = false;
    bool m_hidesMouse = false; // It may still be over the last key.
};

} // namespace tactus
