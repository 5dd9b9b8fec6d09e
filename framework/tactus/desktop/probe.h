#pragma once

#include <tactus/desktop/facts.h>
#include <tactus/platform/window.h>

#include <QElapsedTimer>

#include <deque>

namespace tactus::inspection {

/// The inspector's connection to a window. It records the latest events and frames. It must not be
/// used after the window has been destroyed.
class Probe : public QObject, private InputFilter {
public:
    static constexpr size_t kMaxRows = 500;

    explicit Probe(Window &window);

    /// Whether recording is paused for a PIN or a password. The pause lasts until the first new
    /// input afterwards, because a pointer may still be resting on the last key.
    bool isSilent(bool isFreshInput = false);
    /// While a picker is set, it receives each press as a point of the scene, and the nodes do not.
    void setPicker(std::function<void(QPointF)> picker) { m_picker = std::move(picker); }

    /// Returns the recent events, newest first. The columns are time, event, pointer, node and
    /// count.
    Rows events() const { return {m_events.begin(), m_events.end()}; }
    /// Returns the recent frames, newest first. The columns are time, duration, percentage painted
    /// and damaged rectangles.
    Rows frames() const { return {m_frames.begin(), m_frames.end()}; }
    /// The areas that the last frame repainted, in scene coordinates.
    const QList<QRectF> &damage() const { return m_damage; }
    /// Returns whether anything has changed since the previous call.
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
