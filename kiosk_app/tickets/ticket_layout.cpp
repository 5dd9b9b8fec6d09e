#include <tickets/ticket_layout.h>

#include <tactus/core/language.h>

namespace kiosk {
namespace {

class TicketWriter {
public:
    TicketWriter(const Ticket &ticket, const Catalog &catalog)
        : m_ticket(ticket),
          m_order(ticket.order),
          m_catalog(catalog),
          m_language(Ticket::isForKitchen(ticket.kind) ? catalog.language()
                                                       : ticket.order.language),
          m_words(QLocale(m_language), {":/kiosk/translations/tickets"})
    {
    }

    tactus::PrintJob job()
    {
        m_paper.setDirection(QLocale(m_language).textDirection());
        if (Ticket::isForKitchen(m_ticket.kind))
            writeForKitchen();
        else
            writeForCustomer();
        const QString name = QString("%1-%2-%3")
                                 .arg(m_order.number, 3, 10, QChar('0'))
                                 .arg(termName(m_ticket.kind).toLower())
                                 .arg(m_ticket.id);
        return {m_ticket.id,
                m_paper,
                m_ticket.attempts,
                m_ticket.isCopy,
                word(QT_TRANSLATE_NOOP("Ticket", "COPY")),
                name};
    }

private:
    void writeForKitchen()
    {
        m_paper.setLarge();
        if (m_ticket.isChange && !m_order.isCancelled())
            m_paper.banner(word(QT_TRANSLATE_NOOP("Ticket", "CHANGED")));
        writeHead(QT_TRANSLATE_NOOP("Ticket", "Kitchen"));
        for (const OrderLine &line : m_order.lines) {
            m_paper.strong(titleOf(line));
            for (const OrderedOption &option : line.options)
                m_paper.detail("+ " + shopText(option.name));
        }
        m_paper.rule();
        if (m_order.status == OrderStatus::Open)
            m_paper.heading(word(QT_TRANSLATE_NOOP("Ticket", "NOT PAID")));
        writeTime(m_order.placedAt);
    }

    void writeForCustomer()
    {
        const bool isReceipt = m_ticket.kind == TicketKind::Receipt && m_order.payment();
        m_paper.title(m_catalog.name);
        m_paper.note(shopText(m_catalog.tickets.header));
        m_paper.rule();
        writeHead(isReceipt ? QT_TRANSLATE_NOOP("Ticket", "Receipt")
                            : QT_TRANSLATE_NOOP("Ticket", "Your order number"));
        for (const OrderLine &line : m_order.lines) {
            m_paper.line(titleOf(line), money(line.total()));
            for (const OrderedOption &option : line.options) {
                const QString price =
                    option.price == Money{} ? "" : " (" + money(option.price) + ')';
                m_paper.detail("+ " + shopText(option.name) + price);
            }
        }
        writeTotals();
        if (isReceipt)
            writePayment(*m_order.payment());
        writeIncludedTaxes();
        if (m_order.status == OrderStatus::Open)
            m_paper.banner(word(QT_TRANSLATE_NOOP("Ticket", "Please pay at the counter")));
        m_paper.qrCode(m_order.code());
        writeTime(isReceipt ? m_order.payment()->at : m_order.placedAt);
        m_paper.note(shopText(m_catalog.tickets.footer));
    }

    void writeHead(const char *heading)
    {
        if (m_catalog.isDemo)
            m_paper.banner(word(QT_TRANSLATE_NOOP("Ticket", "DEMO")));
        if (m_order.isCancelled())
            m_paper.banner(word(QT_TRANSLATE_NOOP("Ticket", "CANCELLED")));
        m_paper.note(word(heading));
        m_paper.number(QString::number(m_order.number));
        m_paper.heading(word(m_order.dining == Dining::EatIn
                                 ? QT_TRANSLATE_NOOP("Ticket", "Eat in")
                                 : QT_TRANSLATE_NOOP("Ticket", "Take away")));
        m_paper.rule();
    }

    void writeTotals()
    {
        const Totals &totals = m_order.totals;
        m_paper.rule();
        if (hasTax(false))
            m_paper.line(word(QT_TRANSLATE_NOOP("Ticket", "Subtotal")), money(totals.subtotal));
        for (const TaxTotal &tax : totals.taxes) {
            if (!tax.rate.isIncluded)
                m_paper.line(labelOf(tax.rate), money(tax.tax));
        }
        m_paper.strong(word(QT_TRANSLATE_NOOP("Ticket", "Total")), money(totals.total));
    }

    void writePayment(const Payment &payment)
    {
        if (payment.rounding != Money{}) {
            m_paper.line(word(QT_TRANSLATE_NOOP("Ticket", "Rounding")), money(payment.rounding));
            m_paper.line(word(QT_TRANSLATE_NOOP("Ticket", "Amount due")), money(m_order.charged()));
        }
        const bool isCash = payment.tender == Tender::Cash;
        m_paper.line(word(isCash ? QT_TRANSLATE_NOOP("Ticket", "Cash")
                                 : QT_TRANSLATE_NOOP("Ticket", "Card")),
                     money(payment.tendered));
        if (isCash)
            m_paper.line(word(QT_TRANSLATE_NOOP("Ticket", "Change")), money(m_order.change()));
    }

    void writeIncludedTaxes()
    {
        if (!hasTax(true))
            return;
        const Totals &totals = m_order.totals;
        m_paper.rule();
        m_paper.line(word(QT_TRANSLATE_NOOP("Ticket", "Tax included")),
                     money(totals.tax() - (totals.total - totals.subtotal)));
        for (const TaxTotal &tax : totals.taxes) {
            if (tax.rate.isIncluded) {
                m_paper.detail(labelOf(tax.rate) + " · " + word(QT_TRANSLATE_NOOP("Ticket", "Net"))
                                   + ' ' + money(tax.net),
                               money(tax.tax));
            }
        }
    }

    void writeTime(const QDateTime &moment)
    {
        m_paper.note(
            isolated(m_catalog.locale.toString(m_catalog.localTime(moment), QLocale::ShortFormat)));
    }

    bool hasTax(bool isIncluded) const
    {
        const QList<TaxTotal> &taxes = m_order.totals.taxes;
        return std::any_of(taxes.begin(), taxes.end(),
                           [&](const TaxTotal &tax) { return tax.rate.isIncluded == isIncluded; });
    }

    QString titleOf(const OrderLine &line) const
    {
        return QString::number(line.quantity) + " × "
            + Item::titleOf(shopText(line.name), shopText(line.variant));
    }

    QString labelOf(TaxRate rate) const
    {
        rate.name = shopText(rate.name);
        return isolated(rate.label(m_catalog.locale));
    }

    /// Wraps `text` in Unicode isolate marks, so that a currency or percent sign stays on its
    /// proper side among words that run in the other direction.
    static QString isolated(const QString &text) { return u'\u2068' + text + u'\u2069'; }

    QString money(Money amount) const
    {
        return isolated(m_catalog.format(amount, m_order.currencyCode));
    }
    QString shopText(const QString &text) const { return m_catalog.translate(text, m_language); }

    /// Translates one of the ticket's fixed words. The owner's wording comes first, and then the
    /// shop's translations.
    QString word(const char *english) const
    {
        if (QString reworded = m_catalog.wording.find(english, m_language); !reworded.isNull())
            return reworded;
        const QString shops = shopText(english);
        const QString ours = m_words.translate("Ticket", english);
        return shops == english && !ours.isEmpty() ? ours : shops;
    }

    const Ticket &m_ticket;
    const Order &m_order;
    const Catalog &m_catalog;
    QString m_language;
    tactus::Language m_words;
    tactus::Receipt m_paper;
};

} // namespace

tactus::PrintJob printJobFor(const Ticket &ticket, const Catalog &catalog)
{
    return TicketWriter(ticket, catalog).job();
}

} // namespace kiosk
