// Models for the views' tests, and ways to read a view.
#pragma once

#include "scenes.h"

#include <tactus/widgets/scrolling/grid_view.h>
#include <tactus/widgets/scrolling/list_view.h>

#include <QStringListModel>

/// "Item 0" and up, with no memory for any.
class CountingModel : public QAbstractListModel {
public:
    explicit CountingModel(int count, int available = 0)
        : m_count(count), m_available(available) { }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_count;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::DisplayRole ? m_prefix + QString::number(index.row()) : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return disabled.contains(index.row()) ? Qt::NoItemFlags : Qt::ItemIsEnabled;
    }

    bool canFetchMore(const QModelIndex &) const override { return m_count < m_available; }

    void fetchMore(const QModelIndex &) override
    {
        beginInsertRows({}, m_count, m_count + 4);
        m_count += 5;
        endInsertRows();
    }

    void reset(const QString &prefix, int count)
    {
        beginResetModel();
        m_prefix = prefix;
        m_count = count;
        endResetModel();
    }

    qsizetype trackedItems() const { return persistentIndexList().size(); }

    ItemRange disabled;

private:
    int m_count;
    int m_available;
    QString m_prefix = "Item ";
};

inline QStringList numbered(int count)
{
    QStringList names;
    for (int i = 0; i < count; ++i)
        names.append("Item " + QString::number(i));
    return names;
}

inline Button *buttonAt(Stage &stage, QPointF point)
{
    return qobject_cast<Button *>(stage.events().raycast(point).node);
}

inline QString textAt(Stage &stage, QPointF point)
{
    const Button *button = buttonAt(stage, point);
    return button ? button->text() : QString();
}

inline QString selectedText(Stage &stage)
{
    const auto *button = qobject_cast<const Button *>(stage.events().selected());
    return button ? button->text() : QString();
}

/// The text of each item that a view reports as activated.
class Activations : public QObject {
public:
    explicit Activations(ItemView &view)
    {
        connect(&view, &ItemView::activated, this,
                [this](const QModelIndex &item) { texts.append(item.data().toString()); });
    }

    QStringList texts;
};
