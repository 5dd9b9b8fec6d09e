#include <tactus/desktop/inspector_views.h>

#include <QMouseEvent>
#include <QPainter>

namespace tactus::inspection {
namespace {

constexpr QColor kDamageColor(230, 30, 90);
constexpr QColor kCurrentColor(0, 110, 255);

struct NodeItem : QTreeWidgetItem {
    QPointer<Node> node;
    QByteArray property;
};

NodeItem &rowItem(QTreeWidgetItem &parent, int index)
{
    if (index == parent.childCount())
        parent.addChild(new NodeItem);
    return *static_cast<NodeItem *>(parent.child(index));
}

void keepFirst(QTreeWidgetItem &parent, int count)
{
    while (parent.childCount() > count)
        delete parent.takeChild(parent.childCount() - 1);
}

QTreeWidgetItem *itemOf(const QTreeWidgetItem &parent, const Node *node, int from = 0)
{
    for (int index = from; index < parent.childCount(); ++index) {
        if (Table::nodeOf(parent.child(index)) == node)
            return parent.child(index);
    }
    return nullptr;
}

/// Updates the items under `branch` to match the children of `parent`. Each item stays with its
/// node, so it remains expanded or current as siblings come and go.
void mirror(QTreeWidgetItem &branch, const Node &parent)
{
    int index = 0;
    for (Node *node : parent.allChildNodes()) {
        if (const QTreeWidgetItem *known = itemOf(branch, node, index)) {
            while (branch.child(index) != known)
                delete branch.takeChild(index);
        } else {
            auto *added = new NodeItem;
            added->node = node;
            branch.insertChild(index, added);
            added->setExpanded(node->isActive() && parent.allChildNodes().size() <= 2);
        }
        QTreeWidgetItem &item = *branch.child(index++);
        item.setText(0, labelOf(node));
        item.setData(0, Qt::ForegroundRole, node->isActive() ? QVariant() : QColor(Qt::gray));
        item.setChildIndicatorPolicy(node->allChildNodes().empty()
                                         ? QTreeWidgetItem::DontShowIndicatorWhenChildless
                                         : QTreeWidgetItem::ShowIndicator);
        if (item.isExpanded())
            mirror(item, *node);
    }
    keepFirst(branch, index);
}

QTreeWidgetItem &openWayTo(QTreeWidgetItem &top, const Node &node)
{
    if (!node.parentNode())
        return top;
    QTreeWidgetItem &branch = openWayTo(top, *node.parentNode());
    mirror(branch, *node.parentNode());
    branch.setExpanded(true);
    return *itemOf(branch, &node);
}

} // namespace

Table::Table(const QString &name, std::initializer_list<Column> columns)
{
    setObjectName(name);
    setAccessibleName(name);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setColumnCount(int(columns.size()));
    int index = 0;
    for (const Column &column : columns) {
        headerItem()->setText(index, column.title);
        setColumnWidth(index++, column.characters * fontMetrics().horizontalAdvance(u'0'));
    }
}

void Table::setRows(const Rows &rows)
{
    int index = 0;
    for (const Row &row : rows) {
        NodeItem &item = rowItem(*invisibleRootItem(), index++);
        // An edit that is under way must be neither overwritten nor sent to another property.
        if (state() == EditingState && &item == currentItem())
            continue;
        item.node = row.node;
        item.property = row.property;
        item.setFlags(item.flags().setFlag(Qt::ItemIsEditable, !row.property.isEmpty()));
        for (int column = 0; column < row.cells.size(); ++column)
            item.setText(column, row.cells[column]);
    }
    keepFirst(*invisibleRootItem(), index);
}

bool Table::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    return index.column() == columnCount() - 1 && QTreeWidget::edit(index, trigger, event);
}

void Table::commitData(QWidget *editor)
{
    QTreeWidget::commitData(editor);
    const auto *item = static_cast<const NodeItem *>(currentItem());
    if (Node *node = nodeOf(item); node && !item->property.isEmpty())
        setPropertyFromText(*node, item->property, item->text(columnCount() - 1));
}

Node *Table::nodeOf(const QTreeWidgetItem *item)
{
    Node *node = item ? static_cast<const NodeItem *>(item)->node.data() : nullptr;
    return node && node->scene() ? node : nullptr;
}

NodeTree::NodeTree() : Table("Tree", {{"Node", 60}})
{
    setRootIsDecorated(true);
    setIndentation(12);
}

void NodeTree::follow(const Scene &scene)
{
    mirror(*invisibleRootItem(), scene.root());
}

void NodeTree::reveal(const Node &node)
{
    if (node.parentNode())
        setCurrentItem(&openWayTo(*invisibleRootItem(), node));
}

Preview::Preview(std::function<void(QPointF)> onClick) : m_onClick(std::move(onClick))
{
    setObjectName("Preview");
    setMinimumSize(240, 150);
    setCursor(Qt::CrossCursor);
}

void Preview::setPicture(const QImage &picture, QSizeF sceneSize)
{
    m_picture = picture;
    m_sceneSize = sceneSize;
    update();
}

void Preview::setNotice(const QString &notice)
{
    m_notice = notice;
    setPicture({}, {});
}

void Preview::setMarks(const Marks &marks)
{
    if (std::exchange(m_marks, marks) != marks)
        update();
}

QTransform Preview::fromScene() const
{
    const qreal scale = std::min(width() / m_sceneSize.width(), height() / m_sceneSize.height());
    const QSizeF spare = size() - m_sceneSize * scale;
    return QTransform::fromTranslate(spare.width() / 2, spare.height() / 2).scale(scale, scale);
}

void Preview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_picture.isNull()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_notice);
        return;
    }
    const QTransform toView = fromScene();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.drawImage(toView.mapRect(QRectF(QPointF(), m_sceneSize)), m_picture);
    painter.setPen(QPen(kDamageColor, 1.5));
    for (const QRectF &damaged : std::as_const(m_marks.damage))
        painter.drawRect(toView.mapRect(damaged));
    painter.setPen(QPen(kCurrentColor, 2));
    if (!m_marks.current.isNull())
        painter.drawRect(toView.mapRect(m_marks.current));
    painter.setBrush(Qt::white);
    if (m_marks.picked)
        painter.drawEllipse(toView.map(*m_marks.picked), 4, 4);
}

void Preview::mousePressEvent(QMouseEvent *event)
{
    if (!m_picture.isNull())
        m_onClick(fromScene().inverted().map(event->position()));
}

} // namespace tactus::inspection
