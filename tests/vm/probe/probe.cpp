// A Qt plugin that the guest loads into the packaged kiosk, so that checks can find their targets
// by what they say. It only looks: all input goes through the kernel.
//
// A connection to $XDG_RUNTIME_DIR/probe sends one line, "WINDOW state" or "WINDOW picture
// DEGREES", and gets one line of JSON. Windows count from 0.
#include <tactus/platform/window.h>

#include <QBuffer>
#include <QGenericPlugin>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalServer>
#include <QLocalSocket>

using namespace tactus;

class Probe : public QLocalServer {
public:
    Probe()
    {
        const QString path = qEnvironmentVariable("XDG_RUNTIME_DIR") + "/probe";
        removeServer(path);
        listen(path);
        connect(this, &QLocalServer::newConnection, this, [this] {
            QLocalSocket *client = nextPendingConnection();
            connect(client, &QLocalSocket::disconnected, client, &QObject::deleteLater);
            connect(client, &QLocalSocket::readyRead, this, [this, client] {
                if (client->canReadLine()) {
                    const QJsonDocument reply(answer(client->readLine().trimmed().split(' ')));
                    client->write(reply.toJson(QJsonDocument::Compact) + '\n');
                }
            });
        });
    }

private:
    QJsonObject answer(const QByteArrayList &words)
    {
        m_window = qobject_cast<Window *>(QGuiApplication::topLevelWindows().at(words[0].toInt()));
        connect(&m_window->events(), &EventSystem::delivering, this, &Probe::countClick,
                Qt::UniqueConnection);
        return words[1] == "picture" ? picture(words.value(2).toInt()) : state();
    }

    void countClick(Node *, EventType type) { m_clicks += type == EventType::Click; }

    QJsonObject state() const
    {
        QJsonArray nodes;
        list(m_window->scene().root(), nodes);
        return {
            {"animating", m_window->clock().isAnimating()}, {"clicks", m_clicks}, {"nodes", nodes}};
    }

    /// The nodes that say something, each with its centre as a fraction of the upright screen.
    void list(const Node &node, QJsonArray &nodes) const
    {
        if (!node.isActive())
            return;
        const Semantics semantics = node.semantics();
        const QPointF centre = node.sceneRect().center();
        const QRectF screen = m_window->scene().root().rect();
        if (semantics.role != QAccessible::NoRole && screen.contains(centre)) {
            nodes.append(QJsonObject{
                {"name", node.objectName()},
                {"text", semantics.name},
                {"reachable", node.contains(m_window->events().raycast(centre).node)},
                {"x", centre.x() / screen.width()},
                {"y", centre.y() / screen.height()},
            });
        }
        for (const Node *child : node.allChildNodes())
            list(*child, nodes);
    }

    /// A full repaint, turned by Qt rather than by the code under test, as a compressed PPM.
    QJsonObject picture(int degrees) const
    {
        QByteArray bytes;
        QBuffer file(&bytes);
        m_window->grab().transformed(QTransform().rotate(degrees)).save(&file, "PPM");
        constexpr int kSizePrefix = 4;
        return {{"ppm", QString(qCompress(bytes, 1).mid(kSizePrefix).toBase64())}};
    }

    Window *m_window = nullptr;
    int m_clicks = 0;
};

class ProbePlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "probe.json")

public:
    QObject *create(const QString &, const QString &) override { return new Probe; }
};

#include "probe.moc"
