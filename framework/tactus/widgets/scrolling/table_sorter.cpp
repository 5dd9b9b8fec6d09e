#include <tactus/widgets/scrolling/table_sorter.h>

#include <tactus/core/language.h>

#include <cmath>

namespace tactus {
namespace {

/// A value as it is compared. Values of different kinds are ordered by kind, which keeps the order
/// consistent in a column that mixes them.
struct SortValue {
    enum class Kind : quint8 { Number, Date, Words, Missing };

    Kind kind;
    double number = 0;
};

SortValue classify(const QVariant &value, const QLocale &locale)
{
    using Kind = SortValue::Kind;
    const int type = value.typeId();
    if (type == QMetaType::QDate || type == QMetaType::QTime || type == QMetaType::QDateTime)
        return {Kind::Date};
    bool isNumber = false;
    double number = 0;
    if (type != QMetaType::QString) {
        number = value.toDouble(&isNumber);
    } else if (const QString words = value.toString(); !words.isEmpty() && !words[0].isLetter()) {
        number = locale.toDouble(words, &isNumber);
        number = isNumber ? number : words.toDouble(&isNumber);
    }
    if (!value.isValid() || std::isnan(number))
        return {Kind::Missing};
    return {isNumber ? Kind::Number : Kind::Words, number};
}

} // namespace

TableSorter::TableSorter(QObject *parent, QAbstractItemModel &source)
    : QSortFilterProxyModel(parent),
      m_locale(currentLocale()),
      // The C locale has no alphabet, and cannot compare digits by value.
      m_collator(m_locale.language() == QLocale::C ? QLocale(QLocale::English) : m_locale)
{
    m_collator.setNumericMode(true);
    setSourceModel(&source);
}

bool TableSorter::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const auto valueOf = [this](const QModelIndex &item) {
        const QVariant value = item.data(sortRole());
        return value.isValid() ? value : item.data();
    };
    const QVariant one = valueOf(left);
    const QVariant other = valueOf(right);
    const SortValue first = classify(one, m_locale);
    const SortValue second = classify(other, m_locale);
    if (first.kind != second.kind)
        return first.kind < second.kind;
    if (first.kind == SortValue::Kind::Words)
        return m_collator.compare(one.toString(), other.toString()) < 0;
    // Dates, and whole numbers that are too long for a double, are told apart by Qt.
    if (first.number == second.number && one.typeId() != QMetaType::QString)
        return QVariant::compare(one, other) == QPartialOrdering::Less;
    return first.number < second.number;
}

} // namespace tactus
