#include <shop/cart.h>

namespace kiosk {

int Cart::rowOf(const Item &item) const
{
    const auto found = std::find_if(m_lines.begin(), m_lines.end(),
                                    [&](const CartLine &line) { return line.item == item; });
    return found == m_lines.end() ? -1 : int(found - m_lines.begin());
}

int Cart::quantityOf(const Item &item) const
{
    const int row = rowOf(item);
    return row < 0 ? 0 : m_lines[row].quantity;
}

int Cart::itemCount() const
{
    int count = 0;
    for (const CartLine &line : m_lines)
        count += line.quantity;
    return count;
}

Money Cart::total() const
{
    Money sum;
    for (const CartLine &line : m_lines)
        sum = sum + line.total();
    return sum;
}

bool Cart::canAdd(const Item &item, int quantity) const
{
    const int held = quantityOf(item);
    return quantity > 0 && quantity <= kMaxQuantity - held && (held > 0 || rowCount() < kMaxLines)
        && item.price.minor >= 0 && item.price.minor <= kMaxPrice.minor;
}

bool Cart::add(const Item &item, int quantity)
{
    if (!canAdd(item, quantity))
        return false;
    if (const int row = rowOf(item); row >= 0)
        return setQuantity(row, m_lines[row].quantity + quantity);
    beginInsertRows({}, rowCount(), rowCount());
    m_lines.append({item, quantity});
    endInsertRows();
    announceTotals();
    return true;
}

bool Cart::setQuantity(int row, int quantity)
{
    if (row < 0 || row >= rowCount() || quantity < 0 || quantity > kMaxQuantity)
        return false;
    if (quantity == 0) {
        beginRemoveRows({}, row, row);
        m_lines.removeAt(row);
        endRemoveRows();
    } else if (std::exchange(m_lines[row].quantity, quantity) != quantity) {
        emit dataChanged(index(row), index(row), {QuantityRole, TotalMinorRole});
    }
    announceTotals();
    return true;
}

void Cart::clear()
{
    if (isEmpty())
        return;
    beginRemoveRows({}, 0, rowCount() - 1);
    m_lines.clear();
    endRemoveRows();
    announceTotals();
}

int Cart::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_lines.size());
}

QVariant Cart::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    const CartLine &line = m_lines[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return line.item.title();
    case QuantityRole:
        return line.quantity;
    case TotalMinorRole:
        return line.total().minor;
    default:
        return {};
    }
}

// Compares with what was last announced, since a slot may itself have changed the cart.
void Cart::announceTotals()
{
    if (const int count = itemCount(); std::exchange(m_announcedCount, count) != count)
        emit itemCountChanged(count);
    if (const Money sum = total(); std::exchange(m_announcedTotal, sum) != sum)
        emit totalChanged(sum);
}

} // namespace kiosk
