#include <commands/invocation.h>

#include <shop_files/menu_file/cell_text.h>
#include <store/event_rows.h>
#include <store/order_rows.h>

#include <QRegularExpression>

namespace kiosk {
namespace {

/// Writes CSV in which a spreadsheet cannot mistake any text for a formula.
class CsvWriter {
public:
    CsvWriter(QTextStream &out, bool usesSemicolons)
        : m_out(out), m_separator(usesSemicolons ? ';' : ','), m_point(usesSemicolons ? ',' : '.')
    {
        // Without a byte-order mark, Excel misreads accented letters.
        m_out << QChar(QChar::ByteOrderMark);
    }

    CsvWriter &text(const QString &text)
    {
        // A formula is also escaped after a comma or semicolon, because a spreadsheet that expects
        // the other separator would start a new cell there.
        static const QRegularExpression formula(R"((^|[,;])([\s"\p{Cf}]*[-=+@＝＋－＠]))");
        return cell('"' + cleanText(text).replace(formula, R"(\1'\2)").replace('"', "\"\"") + '"');
    }

    CsvWriter &number(qint64 units, int decimals = 0)
    {
        QString digits = QString::number(qAbs(units)).rightJustified(decimals + 1, '0');
        if (decimals > 0)
            digits.insert(digits.size() - decimals, m_point);
        return cell(units < 0 ? '-' + digits : digits);
    }

    CsvWriter &cell(const QString &plain)
    {
        m_cells << plain;
        return *this;
    }

    void heading(const QString &names)
    {
        m_cells = names.split(',');
        endRow();
    }

    void endRow() { m_out << std::exchange(m_cells, {}).join(m_separator) << "\r\n"; }

private:
    QTextStream &m_out;
    QChar m_separator;
    QChar m_point;
    QStringList m_cells;
};

class Exporter {
public:
    using OrderWriter = void (Exporter::*)(const Order &);

    Exporter(CsvWriter &csv, const Catalog &shop) : m_csv(csv), m_shop(shop) { }

    void writeOrder(const Order &order)
    {
        startRow(order).cell(timeOf(order.placedAt)).text(termName(order.dining));
        money(order, order.totals.total);
        money(order, order.totals.tax());
        const std::optional<Payment> payment = order.payment();
        m_csv.text(payment ? termName(payment->tender) : "")
            .cell(payment ? timeOf(payment->at) : "");
        money(order, payment ? payment->rounding : Money{});
        money(order, order.status == OrderStatus::Paid ? order.charged() : Money{}).endRow();
    }

    void writeLines(const Order &order)
    {
        for (const OrderLine &line : order.lines) {
            QStringList options;
            for (const OrderedOption &option : line.options)
                options << option.name;
            QStringList rates;
            for (const TaxRate &rate : line.rates)
                rates << rate.label(QLocale::c());
            startRow(order).text(line.category).text(line.name).text(line.variant);
            m_csv.text(options.join(", ")).text(rates.join(", ")).number(line.quantity);
            money(order, line.unitPrice);
            money(order, line.total()).endRow();
        }
    }

    void writeTaxes(const Order &order)
    {
        for (const TaxTotal &tax : order.totals.taxes) {
            startRow(order).text(tax.rate.name).number(tax.rate.partsPerMillion, 4);
            m_csv.text(tax.rate.isIncluded ? "included" : "added");
            money(order, tax.net);
            money(order, tax.tax).endRow();
        }
    }

    void writeLogEntry(const LogEntry &entry)
    {
        m_csv.cell(timeOf(entry.at)).text(termName(entry.kind));
        m_csv.cell(entry.orderNumber > 0 ? QString::number(entry.orderNumber) : "");
        m_csv.text(entry.detail).endRow();
    }

private:
    CsvWriter &startRow(const Order &order)
    {
        m_csv.number(order.id).cell(order.bookedDay.toString(Qt::ISODate)).number(order.number);
        return m_csv.text(termName(order.status)).text(order.currencyCode);
    }

    CsvWriter &money(const Order &order, Money amount)
    {
        return m_csv.number(amount.minor, Currency::decimalsOf(order.currencyCode));
    }

    QString timeOf(const QDateTime &moment) const
    {
        return m_shop.localTime(moment).toString("yyyy-MM-dd HH:mm:ss");
    }

    CsvWriter &m_csv;
    const Catalog &m_shop;
};

ExitCode writeExport(const Invocation &call)
{
    static const QMap<QString, std::pair<QString, Exporter::OrderWriter>> orderTables{
        {"orders", {"Placed,Dining,Total,Tax,Tender,Paid,Rounding,Takings", &Exporter::writeOrder}},
        {"lines",
         {"Category,Name,Variant,Options,Rates,Quantity,Unit price,Amount", &Exporter::writeLines}},
        {"taxes", {"Name,Percent,Kind,Net,Tax", &Exporter::writeTaxes}},
    };
    const QString table = call.operand.isEmpty() ? "orders" : call.operand;
    if (table != u"log" && !orderTables.contains(table))
        throw UsageError("Choose orders, lines, taxes or log; write to a file with > FILE.");
    const Catalog shop = call.shopWithoutMenu();
    const QDate first = call.day("from", shop, {1, 1, 1});
    const QDate last = call.day("to", shop, {9999, 12, 31});
    if (first > last)
        throw UsageError("--from is after --to.");

    const DatabaseReader database = call.openOrders();
    QTextStream out(stdout);
    CsvWriter csv(out, call.parser.isSet("semicolons"));
    Exporter exporter(csv, shop);
    if (table == u"log") {
        csv.heading("Time,Action,Number,Detail");
        for (const LogEntry &entry : event_rows::staffLog(*database, first, last))
            exporter.writeLogEntry(entry);
    } else {
        csv.heading("Order,Day,Number,Status,Currency," + orderTables[table].first);
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const bool wantsAll = call.parser.isSet("all");
        order_rows::forEachBooked(*database, first, last, [&](qint64 id) {
            const Order order = order_rows::readListed(*database, id, now);
            if (wantsAll || order.status == OrderStatus::Paid)
                (exporter.*orderTables[table].second)(order);
        });
    }
    finishOutput(out);
    return Success;
}

} // namespace

Command exportCommand()
{
    const QList<QCommandLineOption> options{
        {"from", "The first business day: 2027-01-31, today or yesterday.", "DAY"},
        {"to", "The last business day.", "DAY"},
        {"all", "Also the orders that are open, expired or voided, which are no sales."},
        {"semicolons", "Separate with semicolons, and write decimal commas."},
    };
    return {"export",
            "[TABLE]",
            "Print orders, lines, taxes or log as CSV.",
            "The default is the paid orders of all days. Works while the kiosk runs, and is safe "
            "to open "
            "in a spreadsheet.",
            options + Paths::options(),
            writeExport};
}

} // namespace kiosk
