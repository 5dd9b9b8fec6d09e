#include <tactus/desktop/probe.h>

#include <tactus/scene/secret_entry.h>

namespace tactus::inspection {

Probe::Probe(Window &window) : m_window(window), m_start(window.clock().now())
{
    window.addFilter(*this);
    connect(&window.events(), &EventSystem::delivering, this, &Probe::noteEvent);
    connect(&window.scene(), &Scene::frameNeeded, this, [this] { m_sinceChange.start(); });
    connect(&window, &Window::framePainted, this, &Probe::noteFrame);
}

bool Probe::isSilent(bool isFreshInput)
{
    const bool isSilent = isEnteringSecret(m_window.scene()) || (m_isSilent && !isFreshInput);
    m_hasNews |= isSilent != m_isSilent;
    return m_isSilent = isSilent;
}

void Probe::filter(const InputEvent &event)
{
    isSilent(event.isPress() || (event.kind == InputEvent::Kind::KeyDown && !event.isRepeat));
    if (m_picker && event.isPress())
        m_picker(m_window.mapToScene(event.position));
    else
        pass(event);
}

void Probe::noteEvent(Node *node, EventType type, const Event &event)
{
    if (isSilent() || type == EventType::UpdateSelected)
        return;
    const auto *pointer =
        carriesPointer(type) ? static_cast<const PointerEvent *>(&event) : nullptr;
    QString name = nameOf(type);
    if (type == EventType::Move)
        name += ' ' + QString(nameOf(static_cast<const MoveEvent &>(event).direction));
    if (pointer && pointer->cancelled)
        name += " (cancelled)";
    QStringList cells{name, pointer ? pointerName(pointer->id) : QString(), labelOf(node)};

    // Merge repeated events into one row, or a single drag would fill the whole history.
    int count = 1;
    if (!m_events.empty() && m_events.front().node == node
        && m_events.front().cells.mid(1, cells.size()) == cells) {
        count += m_events.front().cells.last().toInt();
        m_events.pop_front();
    }
    keep(m_events, {cells << QString::number(count), node});
}

void Probe::noteFrame(const Damage &damage)
{
    const QString duration = m_sinceChange.isValid()
        ? QString::number(double(m_sinceChange.nsecsElapsed()) / 1e6, 'f', 2)
        : QString();
    m_sinceChange.invalidate();
    m_damage.clear();
    if (isSilent())
        return;

    const Scene &scene = m_window.scene();
    const QTransform toScene = QTransform::fromScale(1 / scene.scale(), 1 / scene.scale());
    QStringList places;
    for (const Damage::Scroll &scroll : damage.scrolls())
        places.append("scrolled " + textOf(toScene.mapRect(QRectF(scroll.viewport))));
    qreal area = 0;
    for (const QRect &rect : damage.rects()) {
        const QRectF changed = toScene.mapRect(QRectF(rect));
        area += changed.width() * changed.height();
        m_damage.append(changed);
        places.append(textOf(changed));
    }
    const qreal percent = 100 * area / (scene.size().width() * scene.size().height());
    keep(m_frames, {{duration, QString::number(percent, 'f', 1), places.join(";  ")}});
}

void Probe::keep(std::deque<Row> &rows, Row row)
{
    const std::chrono::duration<double> time = m_window.clock().now() - m_start;
    row.cells.prepend(QString::number(time.count(), 'f', 3));
    rows.push_front(std::move(row));
    if (rows.size() > kMaxRows)
        rows.pop_back();
    m_hasNews = true;
}

} // namespace tactus::inspection
