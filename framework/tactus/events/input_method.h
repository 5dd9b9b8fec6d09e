#pragma once

#include <tactus/core/export.h>

#include <QObject>
#include <QPointer>
#include <QVariant>

class QInputMethodEvent;

namespace tactus {

class Node;
class Scene;

/// Connects the node that is being edited with the on-screen keyboard and with the platform's input
/// method. It uses Qt's own protocol, so any node can be an editor.
///
/// An editor overrides `QObject::event`. It answers QInputMethodQueryEvent, with rectangles in its
/// own coordinates, and takes QInputMethodEvent. It is being edited while it is selected and
/// answers Qt::ImEnabled with true. Backspace and Enter reach it as keys, through a KeyHandler.
class TACTUS_EXPORT InputMethod : public QObject {
    Q_OBJECT

public:
    /// Returns the scene's input method, and makes it on first use.
    static InputMethod &of(Scene &scene);

    /// Returns the node that is being edited, or null.
    Node *editor() const;
    /// Asks the editor. The answer is invalid if there is no editor, or if it gives none.
    QVariant query(Qt::InputMethodQuery question) const;
    Qt::InputMethodHints hints() const;
    /// Gives `event` to the editor, if there is one.
    void send(QInputMethodEvent &event) const;

    /// An editor calls this when its answers to `questions` have changed.
    void update(Qt::InputMethodQueries questions = Qt::ImQueryAll);
    /// An editor calls this when it has dropped or kept the text that was being composed, so that
    /// the input method starts afresh.
    void reset() { emit wasReset(); }

signals:
    void editorChanged();
    void updated(Qt::InputMethodQueries questions);
    /// Emitted by `reset`, and before `editorChanged`.
    void wasReset();

private:
    explicit InputMethod(Scene &scene);

    Scene &m_scene;
    QPointer<Node> m_editor;
    QMetaObject::Connection m_editorWatch;
    QPointer<QObject> m_secret;
};

} // namespace tactus
