#include <tactus/widgets/scrolling/table_sorter.h>

#include <cmath>

namespace tactus {

TableSorter::TableSorter(QObject *parent, QAbstractItemModel &source)
    : QSortFilterProxyModel(parent)
{
    setSourceModel(&source);
}

void TableSorter::setLocale(const QLocale &locale)
{
    if (std::exchange(m_locale, locale) == locale)
        return;
    // The C locale has no alphabet, and cannot compare digits by value.
    m_collator = QCollator(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    m_collator.setNumericMode(true);
    if (sortColumn() >= 0)
        invalidate();
}

void TableSorter::sort(int column, Qt::SortOrder order)
{
    // Asking the model at each comparison would take many times as long.
    const int count = sourceModel()->hasIndex(0, column) ? sourceModel()->rowCount() : 0;
    m_keys.reserve(count);
    for (int row = 0; row < count; ++row)
        m_keys.push_back(keyOf(sourceModel()->index(row, column)));
    QSortFilterProxyModel::sort(column, order);
    m_keys = std::vector<Key>();
}

TableSorter::Key TableSorter::keyOf(const QModelIndex &item) const
{
    using Kind = Key::Kind;
    QVariant value = item.data(sortRole());
    if (!value.isValid())
        value = item.data();
    const int type = value.typeId();
    if (type == QMetaType::QDate || type == QMetaType::QTime || type == QMetaType::QDateTime)
        return {Kind::Date, 0, value};
    bool isNumber = false;
    double number = 0;
    if (type != QMetaType::QString) {
        number = value.toDouble(&isNumber);
    } else if (const QString words = value.toString(); !words.isEmpty() && !words[0].isLetter()) {
        number = m_locale.value_or(QLocale()).toDouble(words, &isNumber);
        number = isNumber ? number : words.toDouble(&isNumber);
    }
    if (!value.isValid() || std::isnan(number))
        return {Kind::Missing};
    if (!isNumber)
        return {.kind = Kind::Words, .words = m_collator.sortKey(value.toString())};
    return {Kind::Number, number, type == QMetaType::QString ? QVariant() : value};
}

bool TableSorter::isBefore(const Key &one, const Key &other)
{
    if (one.kind != other.kind)
        return one.kind < other.kind;
    if (one.words && other.words)
        return one.words->compare(*other.words) < 0;
    // Dates, and whole numbers that are too long for a double, are told apart by Qt.
    if (one.number == other.number)
        return QVariant::compare(one.value, other.value) == QPartialOrdering::Less;
    return one.number < other.number;
}

bool TableSorter::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    if (std::max(left.row(), right.row()) < std::ssize(m_keys))
        return isBefore(m_keys[left.row()], m_keys[right.row()]);
    return isBefore(keyOf(left), keyOf(right));
}

} // namespace tactus
