#include <screens/staff/report_page.h>

#include <screens/staff/staff_words.h>

#include <tactus/widgets/instruments/bar_chart.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;

namespace kiosk {
namespace {

/// Drops hours without sales from each end in turn, which keeps a short day near the centre.
std::vector<BarChart::Bar> barsFor(QList<HourTally> hours)
{
    constexpr qsizetype kFewestBars = 10;
    const auto canDrop = [&](const HourTally &hour) {
        return hours.size() > kFewestBars && hour.sales.orders == 0;
    };
    while (!hours.isEmpty() && (canDrop(hours.first()) || canDrop(hours.last()))) {
        if (canDrop(hours.first()))
            hours.removeFirst();
        if (canDrop(hours.last()))
            hours.removeLast();
    }
    std::vector<BarChart::Bar> bars;
    for (const HourTally &hour : std::as_const(hours))
        bars.push_back({QString::number(hour.hour), qreal(hour.sales.amount.minor)});
    return bars;
}

/// Adds a table row with a caption and figures. The last figure gets the object name `name`.
void addFigures(Node &table, const QString &name, const Text &words,
                std::initializer_list<Text> figures, const QString &variant = "amount")
{
    auto &row = table.add<Row>(Space::Small);
    row.add<Label>({.variant = variant == "amount" ? QString() : "heading", .grow = 3}, words);
    for (const Text &figure : figures)
        row.add<Label>({.variant = variant, .grow = 2, .align = Align::Center}, figure);
    row.childNodes().back()->setObjectName(name);
}

} // namespace

ReportPage::ReportPage(Shop &shop)
    : DayPage(shop), m_content(add<ScrollView>({.grow = 1}).setContent<Column>())
{
}

void ReportPage::showDay(QDate day)
{
    const DayReport report = m_shop.orders.report(day);
    m_content.destroyChildren();
    if (m_shop.store.fault() && report.sales.orders == 0) {
        // The orders could not be read, and a report full of zeros would be misleading.
        m_content.add<Label>({.variant = "error"},
                             LAZY(tr("There is no report while the orders have a fault.")));
        return;
    }
    if (!report.otherCurrencies.isEmpty()) {
        m_content.add<Label>({.variant = "error"}, [codes = report.otherCurrencies.join(", ")] {
            return tr("Orders in %1 are left out.").arg(codes);
        });
    }
    addTenders(report);
    if (report.sales.orders > 0)
        addChart(report);
    auto &tables = m_content.add<Row>();
    tables.setWraps(true);
    const Props table{.variant = "desk-card", .grow = 1, .minWidth = 420};
    addTaxes(tables.add<Column>(table, Space::Small), report);
    addRest(tables.add<Column>(table, Space::Small), report);
}

void ReportPage::addTenders(const DayReport &report)
{
    auto &cards = m_content.add<Row>();
    const auto addCard = [&](const QString &name, const Text &words, const OrderTally &tally) {
        auto &card = cards.add<Column>({.variant = "desk-card", .grow = 1}, Space::None);
        card.add<Label>({.variant = "muted"}, words);
        card.add<Label>({.name = name, .variant = "figure"}, m_shop.catalog->format(tally.amount));
        card.add<Label>({.variant = "caption"},
                        [count = tally.orders] { return tr("Orders: %1").arg(count); });
        return &card;
    };
    addCard("takings", LAZY(tr("Takings")), {report.sales.orders, report.takings()});
    addCard("cash takings", StaffWords::text(Tender::Cash), report.cash)
        ->add<Label>({.variant = "caption", .visible = report.rounding.minor != 0},
                     [sum = m_shop.catalog->format(report.rounding)] {
                         return tr("With %1 of rounding").arg(sum);
                     });
    addCard("terminal takings", StaffWords::text(Tender::Terminal), report.terminal);
}

void ReportPage::addChart(const DayReport &report)
{
    const HourTally best = std::ranges::max(
        report.hours, {}, [](const HourTally &hour) { return hour.sales.amount.minor; });
    const Text summary =
        [hour = m_shop.catalog->locale.toString(QTime(best.hour, 0), QLocale::ShortFormat),
         sum = m_shop.catalog->format(best.sales.amount)] {
            return tr("Best: %1 from %2").arg(sum, hour);
        };
    auto &card = m_content.add<Column>({.variant = "desk-card"});
    auto &heading = card.add<Row>();
    heading.add<Label>({.variant = "heading", .grow = 1}, LAZY(tr("Sales by hour")));
    heading.add<Label>({.variant = "muted", .align = Align::Center}, summary);
    card.add<BarChart>({.name = "chart", .accessibleName = summary}, barsFor(report.hours))
        .setFormat([currency = m_shop.catalog->currency, locale = m_shop.catalog->locale](
                       qreal minor) { return formatMoney({qRound64(minor)}, currency, locale); });
}

void ReportPage::addTaxes(Node &card, const DayReport &report)
{
    const Catalog &catalog = m_shop.catalog.current();
    addFigures(card, {}, LAZY(tr("Tax rates")), {LAZY(tr("Net")), LAZY(tr("Tax"))}, "column");
    for (const TaxTotal &tax : report.taxes) {
        const QString rate = tax.rate.label(catalog.locale);
        addFigures(card, rate, rate, {catalog.format(tax.net), catalog.format(tax.tax)});
    }
    if (report.taxes.isEmpty())
        card.add<Label>({.variant = "muted"}, LAZY(tr("No tax was charged.")));
}

void ReportPage::addRest(Node &card, const DayReport &report)
{
    const Catalog &catalog = m_shop.catalog.current();
    const auto addTally = [&](const QString &name, const Text &words, const OrderTally &tally) {
        addFigures(card, name, words,
                   {QString::number(tally.orders), catalog.format(tally.amount)});
    };
    addFigures(card, {}, LAZY(tr("All orders")), {LAZY(tr("Count")), LAZY(tr("Amount"))}, "column");
    addTally("paid sum", StaffWords::text(OrderStatus::Paid), report.sales);
    if (report.rounding.minor != 0) {
        addFigures(card, "rounding", LAZY(tr("Cash rounding")),
                   {QString(), catalog.format(report.rounding)});
    }
    addTally("open sum", StaffWords::text(OrderStatus::Open), report.open);
    addTally("expired sum", StaffWords::text(OrderStatus::Expired), report.expired);
    addTally("voided sum", StaffWords::text(OrderStatus::Voided), report.voided);
    addTally("refunded sum", LAZY(tr("Of those, after payment")), report.voidedAfterPayment);
}

} // namespace kiosk
