// The widgets that the inspector is made of. None of them keeps a node alive, or minds it going.
#pragma once

#include <tactus/desktop/facts.h>

#include <QTreeWidget>

namespace tactus::inspection {

/// Rows of text, each of which may stand for a node.
class Table : public QTreeWidget {
public:
    struct Column {
        const char *title;
        int characters;
    };

    Table(const QString &name, std::initializer_list<Column> columns);

    /// Keeps the place to which it is scrolled.
    void setRows(const Rows &rows);
    /// Null if the row has none, or it has left its scene.
    static Node *nodeOf(const QTreeWidgetItem *item);
};

/// A scene's nodes. It reads only the branches that are open.
class NodeTree : public Table {
public:
    NodeTree();

    void follow(const Scene &scene);
    /// Opens the way to `node`, and makes it current.
    void reveal(const Node &node);
};

/// A picture of the scene, with marks on it in scene pixels.
class Preview : public QWidget {
public:
    struct Marks {
        QList<QRectF> damage{};
        QRectF current{};
        std::optional<QPointF> picked{};

        bool operator==(const Marks &) const = default;
    };

    explicit Preview(std::function<void(QPointF)> onClick);

    void setPicture(const QImage &picture, QSizeF sceneSize);
    /// In place of the picture.
    void setNotice(const QString &notice);
    void setMarks(const Marks &marks);

private:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    QTransform fromScene() const;

    std::function<void(QPointF)> m_onClick;
    QImage m_picture;
    QSizeF m_sceneSize;
    QString m_notice;
    Marks m_marks;
};

} // namespace tactus::inspection
