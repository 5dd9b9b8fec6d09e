#pragma once

#include <tactus/desktop/facts.h>
#include <tactus/platform/window.h>

#include <QElapsedTimer>

#include <deque>

namespace tactus::inspection {

/// All that the inspector attaches to a window. It keeps the latest events and frames, and must
/// not be used once the window has gone.
class Probe : public QObject, private InputFilter {
public:
    static constexpr size_t kMaxRows = 500;

    explicit Probe(Window &window);

    /// From the start of a secret until fresh input after it, since a pointer may still rest on
    /// the last key. Nothing is kept for that long.
    bool isSilent(bool isFreshInput = false);
    /// While this is set, presses go to it, as points of the scene, instead of to the nodes.
    void setPicker(std::function<void(QPointF)> picker) { m_picker = std::move(picker); }

    /// Time, event, pointer, node and count, newest first.
    Rows events() const { return {m_events.begin(), m_events.end()}; }
    /// Time, duration, share of the pixels, and rectangles, newest first.
    Rows frames() const { return {m_frames.begin(), m_frames.end()}; }
    /// What the last frame changed, in scene pixels.
    const QList<QRectF> &damage() const { return m_damage; }
    /// Whether there has been an event or a frame since this was last asked.
    bool takeNews() { return std::exchange(m_hasNews, false); }

private:
    void filter(const InputEvent &event) override;
    void noteEvent(Node *node, EventType type, const Event &event);
    void noteFrame(const Damage &damage);
    void keep(std::deque<Row> &rows, Row row);

    Window &m_window;
    std::function<void(QPointF)> m_picker;
    std::deque<Row> m_events;
    std::deque<Row> m_frames;
    QList<QRectF> m_damage;
    QElapsedTimer m_sinceChange;
    Duration m_start;
    bool m_isSilent = false;
    bool m_hasNews = true;
};

} // namespace tactus::inspection
