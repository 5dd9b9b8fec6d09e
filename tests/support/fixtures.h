// Nodes that tests in several folders build scenes from.
#pragma once

#include <support/suite.h>

#include <tactus/events/event_trigger.h>
#include <tactus/scene/damage.h>
#include <tactus/testing/stage.h>

#include <QTemporaryFile>

namespace suite {

/// A plain coloured rectangle.
class Swatch : public tactus::Node {
public:
    explicit Swatch(QRgb color = 0xffff0000) : m_color(color) { }

    void setColor(QRgb color)
    {
        m_color = color;
        repaint();
    }

private:
    void paint(tactus::Painter &painter) const override { painter.fill(rect(), m_color); }

    QRgb m_color;
};

/// Paints whatever a test tells it to.
class Sketch : public tactus::Node {
public:
    explicit Sketch(std::function<void(tactus::Painter &)> paint) : m_paint(std::move(paint)) { }

private:
    void paint(tactus::Painter &painter) const override { m_paint(painter); }

    std::function<void(tactus::Painter &)> m_paint;
};

/// Returns how many pixels the frame after `change` paints.
inline qint64 pixelsPaintedAfter(tactus::test::Stage &stage, const std::function<void()> &change)
{
    stage.window().renderNow();
    qint64 pixels = 0;
    const QObject listener;
    QObject::connect(&stage.window(), &tactus::Window::framePainted, &listener,
                     [&](const tactus::Damage &damage) {
                         for (const QRect &rect : damage.rects())
                             pixels += tactus::area(rect);
                     });
    change();
    stage.window().renderNow();
    return pixels;
}

/// Follows the first finger that drags it, by its deltas.
class Draggable : public Swatch, private tactus::DragHandler {
public:
    Draggable() : DragHandler(this) { }

    bool isDragged() const { return m_pointer.has_value(); }

private:
    void onBeginDrag(tactus::PointerEvent &event) override
    {
        if (m_pointer)
            return;
        m_pointer = event.id;
        setGeometry(geometry().translated(event.position - event.delta - event.pressPosition));
    }
    void onDrag(tactus::PointerEvent &event) override
    {
        if (m_pointer == event.id)
            setGeometry(geometry().translated(event.delta));
    }
    void onEndDrag(tactus::PointerEvent &event) override
    {
        if (m_pointer == event.id)
            m_pointer.reset();
    }
    void onDragLost() override { m_pointer.reset(); }

    std::optional<int> m_pointer;
};

/// Writes down the events that nodes get, as "down a".
class EventLog {
public:
    tactus::Node &watch(tactus::Node &node, std::initializer_list<tactus::EventType> types)
    {
        for (const tactus::EventType type : types) {
            tactus::EventTrigger::of(node).on(type, [this, type, &node](tactus::Event &event) {
                const bool cancelled = tactus::carriesPointer(type)
                    && static_cast<tactus::PointerEvent &>(event).cancelled;
                m_lines += QString("%1 %2%3").arg(tactus::nameOf(type), node.objectName(),
                                                  cancelled ? " cancelled" : "");
            });
        }
        return node;
    }

    /// Everything since the last call, joined by commas.
    QString take() { return std::exchange(m_lines, {}).join(", "); }

private:
    QStringList m_lines;
};

inline tactus::Props at(qreal x, qreal y, qreal width, qreal height, const QString &name = {})
{
    return {.name = name, .geometry = QRectF(x, y, width, height)};
}

/// The light theme with more sections, given as JSON members.
inline tactus::Theme themeWith(const QByteArray &sections)
{
    QTemporaryFile file;
    if (!file.open())
        throw std::runtime_error("cannot write a theme file");
    file.write(R"({"extends": "light", )" + sections + '}');
    file.close();
    QString error;
    const std::optional<tactus::Theme> theme = tactus::Theme::load(file.fileName(), &error);
    if (!theme)
        throw std::runtime_error(error.toStdString());
    return *theme;
}

} // namespace suite
