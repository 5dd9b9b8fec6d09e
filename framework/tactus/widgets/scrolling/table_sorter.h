#pragma once

#include <QCollator>
#include <QSortFilterProxyModel>

namespace tactus {

/// Sorts a model that does not sort itself. Text is ordered as a person expects: by the locale's
/// alphabet, with "Pump 9" before "Pump 10", and with numbers that are stored as text by value.
class TableSorter : public QSortFilterProxyModel {
public:
    TableSorter(QObject *parent, QAbstractItemModel &source);

    /// Sets the locale whose alphabet and numbers are used. Call it before the first sort.
    void setLocale(const QLocale &locale);
    void sort(int column, Qt::SortOrder order) override;

private:
    /// A value as it is compared. Values of different kinds are ordered by kind, which keeps the
    /// order consistent in a column that mixes them.
    struct Key {
        enum class Kind : quint8 { Number, Date, Words, Missing };

        Kind kind;
        double number = 0;
        QVariant value{};
        std::optional<QCollatorSortKey> words{};
    };

    Key keyOf(const QModelIndex &item) const;
    static bool isBefore(const Key &one, const Key &other);
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

    std::optional<QLocale> m_locale;
    QCollator m_collator;
    std::vector<Key> m_keys; // While all rows are being sorted, this has the key of each.
};

} // namespace tactus
