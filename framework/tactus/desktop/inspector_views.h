// The widgets that make up the inspector. They do not own nodes, and are safe if a node is deleted.
#pragma once

#include <tactus/desktop/facts.h>

#include <QTreeWidget>

namespace tactus::inspection {

/// A table of text, in which each row can refer to a node.
class Table : public QTreeWidget {
public:
    struct Column {
        const char *title;
        int characters;
    };

    Table(const QString &name, std::initializer_list<Column> columns);

    /// Replaces the rows, and keeps the scroll position.
    void setRows(const Rows &rows);
    /// Returns the node that a row refers to. It is null if there is none, or the node has left its
    /// scene.
    static Node *nodeOf(const QTreeWidgetItem *item);

private:
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;
    void commitData(QWidget *editor) override;
};

/// A tree view of a scene's nodes. It reads only the branches that are expanded.
class NodeTree : public Table {
public:
    NodeTree();

    void follow(const Scene &scene);
    /// Expands the ancestors of `node`, and makes it the current item.
    void reveal(const Node &node);
};

/// Shows a picture of the scene with marks drawn over it. The marks are in scene coordinates.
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
    /// Shows a message instead of the picture.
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
