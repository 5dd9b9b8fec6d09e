#pragma once

#include <QCollator>
#include <QSortFilterProxyModel>

namespace tactus {

/// Sorts a model that does not sort itself. Text is ordered as a person expects: by the locale's
/// alphabet, with "Pump 9" before "Pump 10", and with numbers that are stored as text by value.
class TableSorter : public QSortFilterProxyModel {
public:
    TableSorter(QObject *parent, QAbstractItemModel &source);

private:
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

    QLocale m_locale;
    QCollator m_collator;
};

} // namespace tactus
