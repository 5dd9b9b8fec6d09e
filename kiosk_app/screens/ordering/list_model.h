#pragma once

#include <QAbstractListModel>

#include <algorithm>

namespace kiosk {

/// A model that holds a list of values. A view's rows read them with `at`, and not through roles.
template <typename Value>
class ListModel : public QAbstractListModel {
public:
    const Value &at(const QModelIndex &index) const { return m_values[index.row()]; }

    void reset(QList<Value> values)
    {
        beginResetModel();
        m_values = std::move(values);
        endResetModel();
    }

    /// Replaces the values, but keeps the rows whose `key` is still present. The view then keeps
    /// its scroll position, and a pressed row stays pressed. Keys must be unique.
    template <typename Key>
    void update(const QList<Value> &values, Key key)
    {
        for (int row = 0; row < values.size(); ++row) {
            const auto kept = std::ranges::find(m_values.cbegin() + row, m_values.cend(),
                                                std::invoke(key, values[row]), key);
            if (kept == m_values.cend()) {
                beginInsertRows({}, row, row);
                m_values.insert(row, values[row]);
                endInsertRows();
            } else {
                drop(row, int(kept - m_values.cbegin()));
            }
        }
        drop(int(values.size()), rowCount());
        m_values = values;
        if (!m_values.isEmpty())
            emit dataChanged(index(0), index(rowCount() - 1));
    }

    int rowCount(const QModelIndex & = {}) const override { return int(m_values.size()); }
    QVariant data(const QModelIndex &, int) const override { return {}; }

private:
    void drop(int first, int end)
    {
        if (first == end)
            return;
        beginRemoveRows({}, first, end - 1);
        m_values.remove(first, end - first);
        endRemoveRows();
    }

    QList<Value> m_values;
};

} // namespace kiosk
