#include <orders/order.h>

#include <QRegularExpression>

namespace kiosk {

void Order::setLines(QList<OrderLine> newLines)
{
    lines = std::move(newLines);
    QList<tactus::TaxedAmount> amounts;
    for (const OrderLine &line : std::as_const(lines))
        amounts.append({line.total(), line.rates});
    totals = computeTotals(amounts);
    const QList<QList<Money>> shares = taxShares(amounts, totals);
    for (qsizetype at = 0; at < lines.size(); ++at) {
        lines[at].taxShares.clear();
        for (const TaxRate &rate : std::as_const(lines[at].rates))
            lines[at].taxShares << shares[at][positionOf(rate, totals)];
    }
}

qsizetype positionOf(const TaxRate &rate, const Totals &totals)
{
    return std::ranges::find(totals.taxes, rate, &TaxTotal::rate) - totals.taxes.begin();
}

std::optional<Payment> Order::payment() const
{
    for (const Payment &each : payments) {
        if (each.state == PaymentState::Approved && each.refundOf.isNull())
            return each;
    }
    return std::nullopt;
}

bool Order::isAtTerminal() const
{
    return !payments.isEmpty() && payments.last().state == PaymentState::Started;
}

int Order::itemCount() const
{
    int count = 0;
    for (const OrderLine &line : lines)
        count += line.quantity;
    return count;
}

// The last four digits distinguish orders that have the same number, because they come from two
// kiosks or from before a restore.
QString Order::code() const
{
    return day.toString(Qt::ISODate).remove('-')
        + QString::asprintf("%04d%04u", number, token.data1 % 10'000);
}

std::optional<std::pair<QDate, int>> Order::parseCode(const QString &text)
{
    static const QRegularExpression form(R"(^(\d{8})(\d{4,9})\d{4}\z)");
    const QRegularExpressionMatch match = form.match(text);
    const QDate day = QDate::fromString(match.captured(1), "yyyyMMdd");
    if (!day.isValid())
        return std::nullopt;
    return std::pair(day, match.captured(2).toInt());
}

} // namespace kiosk
