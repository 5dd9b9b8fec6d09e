#pragma once

#include <tactus/events/event_system.h>

#include <QJsonArray>
#include <QJsonObject>

namespace tactus {
class Selectable;
class ToggleGroup;
} // namespace tactus

/// Builds one scenario from ordinary nodes and widgets, feeds its steps to the event system, and
/// writes down what is delivered. README.md has the format.
class Scenario {
public:
    explicit Scenario(const QJsonObject &description);

    /// The lines that one step logs.
    QJsonArray play(const QJsonObject &step);

private:
    struct Widget {
        QPointer<tactus::Selectable> node;
        tactus::State reported = tactus::State::Normal;
    };

    void applySettings(const QJsonObject &settings);
    void addNode(const QJsonObject &spec, tactus::Node &canvas);
    tactus::Node &makeNode(const QJsonObject &spec, tactus::Node &parent);
    void addHandlers(const QJsonObject &spec, tactus::Node &node);
    void configureWidget(const QJsonObject &spec);

    void run(const QJsonArray &operations, tactus::Event *event = nullptr);
    void run(const QStringList &words, tactus::Event *event);
    void place(tactus::Node &node, QPointF corner);
    void feed(const QJsonObject &step);
    void update();

    void logEvent(const tactus::Node &node, tactus::EventType type, const tactus::Event &event);
    void logStates();

    tactus::VirtualClock m_clock;
    tactus::Scene m_scene{m_clock};
    tactus::EventSystem m_events{m_scene};
    QHash<QString, QPointer<tactus::Node>> m_nodes;
    QHash<const tactus::Node *, quint32> m_loggedEvents;
    QHash<QString, tactus::ToggleGroup *> m_toggleGroups;
    std::vector<Widget> m_widgets;
    QJsonArray m_log;
};
