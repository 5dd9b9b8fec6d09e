#include <tactus/printing/receipt.h>

namespace tactus {

Receipt &Receipt::line(const QString &text, const QString &amount)
{
    return add({Row::Line, text, amount});
}

Receipt &Receipt::strong(const QString &text, const QString &amount)
{
    return add({Row::Strong, text, amount});
}

Receipt &Receipt::detail(const QString &text, const QString &amount)
{
    return add({Row::Detail, text, amount});
}

Receipt &Receipt::strongDetail(const QString &text, const QString &amount)
{
    return add({Row::StrongDetail, text, amount});
}

Receipt &Receipt::add(const Row &row)
{
    if (row.style == Row::Rule || !row.text.isEmpty() || !row.amount.isEmpty()
        || !row.picture.isNull())
        m_rows.append(row);
    return *this;
}

Receipt &Receipt::setDirection(Qt::LayoutDirection direction)
{
    m_direction = direction;
    return *this;
}

Receipt &Receipt::setLarge(bool isLarge)
{
    m_isLarge = isLarge;
    return *this;
}

Receipt Receipt::markedAsCopy(const QString &word) const
{
    Receipt copy = *this;
    copy.m_rows.prepend({Row::Banner, word.trimmed().isEmpty() ? QStringLiteral("COPY") : word});
    return copy;
}

} // namespace tactus
