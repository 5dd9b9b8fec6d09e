#pragma once

#include "sale.h"

#include <tactus/kiosk/terminal.h>
#include <tactus/layout/grid.h>
#include <tactus/pos/cash.h>
#include <tactus/printing/printer.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/text_entry/money_pad.h>

/// The till's screen. It shows the basket, keys for goods without a barcode, and quick-cash
/// buttons.
class TillScreen : public Row {
public:
    TillScreen(Terminal &terminal, Printer &printer) : Row(Space::Large), m_printer(printer)
    {
        setVariant("page");
        m_trouble.setTextAlign(TextAlign::End);
        for (const Product &product : products()) {
            if (!product.icon.isEmpty())
                addKey(product);
        }
        connect(&terminal, &Terminal::scanned, this, [this](const QString &code) {
            if (const std::optional<Product> product = productFor(code))
                ringUp(*product, 1);
            else
                Toast::show(*this, "No product has the barcode " + code, Toast::Kind::Error);
        });
        connect(&printer, &Printer::statusChanged, this, &TillScreen::showPrinter);
        connect(&printer, &Printer::jobEnded, this, &TillScreen::onJobEnded);
        connect(&printer, &Printer::drawerFailed, this, [this] {
            Toast::show(*this, "The drawer did not open. Use its key.", Toast::Kind::Error);
        });
        showSale();
        showPrinter();
    }

private:
    void addKey(const Product &product)
    {
        auto &key = m_keys.add<Button>({.variant = "tile"});
        key.onClick(this, [this, product] { ringUp(product, 1); });
        auto &face = key.add<Column>(Space::Small);
        face.setJustify(Align::Center);
        face.add<Icon>({.variant = "accent", .align = Align::Center, .width = 64, .height = 64},
                       product.icon);
        face.add<Label>({.variant = "strong", .align = Align::Center}, product.name);
        face.add<Label>({.variant = "muted", .align = Align::Center}, money(product.price));
    }

    void ringUp(const Product &product, int quantity)
    {
        m_sale.add(product, quantity);
        showSale();
        if (const Node *row = m_lines.findChild<Node *>(product.name))
            m_list.ensureVisible(*row);
    }

    /// Shows the current sale. After a payment, pass `change` to show what the customer gets back.
    void showSale(std::optional<Money> change = {})
    {
        // The total is about to change, so an open cash dialog would ask for the wrong amount.
        if (m_cashDialog)
            m_cashDialog->close();
        m_lines.destroyChildren();
        m_lines.setJustify(m_sale.lines.isEmpty() ? Align::Center : Align::Start);
        if (change) {
            m_lines.add<Label>({.variant = "heading", .align = Align::Center}, "Change");
            m_lines.add<Label>({.name = "change", .variant = "display", .align = Align::Center},
                               money(*change));
        } else if (m_sale.lines.isEmpty()) {
            m_lines.add<Label>({.variant = "muted", .align = Align::Center},
                               "Scan an item, or tap its key.");
        }
        for (const Sale::Line &line : std::as_const(m_sale.lines)) {
            auto &row = m_lines.add<Row>({.name = line.product.name});
            row.add<Label>({.grow = 1, .align = Align::Center}, line.title());
            row.add<Label>({.variant = "amount", .align = Align::Center}, money(line.amount()));
            row.add<Button>({.variant = "plain", .accessibleName = "One less " + line.product.name})
                .onClick(this, [this, product = line.product] { ringUp(product, -1); })
                .setIcon("remove_circle_outline");
        }
        const Money due = m_sale.totals().total;
        m_total.setText(money(due));

        m_cash.destroyChildren();
        m_cash.setGroup({.interactable = !m_sale.lines.isEmpty()});
        auto &likely = m_cash.add<Row>(Space::Small);
        for (const Money cash : quickCash(due, pounds())) {
            const QString text = cash == due ? "Exact" : money(cash).remove(".00");
            likely.add<Button>({.variant = "primary", .grow = 1}, text).onClick(this, [this, cash] {
                pay(cash);
            });
        }
        m_cash.add<Button>("Other amount").onClick(this, [this, due] { askForCash(due); });
    }

    void askForCash(Money due)
    {
        m_cashDialog = &Dialog::open(*this, "Cash for " + money(due));
        auto &pad =
            m_cashDialog->content().add<MoneyPad>([](qint64 pence) { return money({pence}); });
        m_cashDialog->addAnswer({"Cancel"});
        auto &take = m_cashDialog->addAnswer(
            {"Take cash", [this, &pad] { pay({pad.amount()}); }, "primary"});
        take.setInteractable(false);
        connect(&pad, &MoneyPad::amountChanged, &take,
                [&take, due](qint64 pence) { take.setInteractable(pence >= due.minor); });
    }

    void pay(Money cash)
    {
        const Sale paid = std::exchange(m_sale, {});
        m_printer.openDrawer();
        m_printer.print(paid.receipt(cash, QDateTime::currentDateTime()));
        showSale(cash - paid.totals().total);
    }

    void showPrinter()
    {
        const QMap<PrinterStatus::State, QString> words{
            {PrinterStatus::PaperLow, "The paper is running low."},
            {PrinterStatus::PaperOut, "The paper has run out."},
            {PrinterStatus::CoverOpen, "The printer's cover is open."},
        };
        const PrinterStatus &status = m_printer.status();
        m_trouble.setText(words.value(status.state, "Printer: " + status.detail));
        m_trouble.setVisible(status.needsStaff());
    }

    void onJobEnded(qint64 id, PrintOutcome outcome)
    {
        if (outcome != PrintOutcome::Unconfirmed)
            return;
        auto &dialog =
            Dialog::ask(*this, "Did the receipt come out?", "The printer did not confirm it.",
                        {{"Yes", [this, id] { m_printer.dismiss(id); }},
                         {"Print it again", [this, id] { m_printer.retry(id); }, "primary"}});
        dialog.setDismissible(false);
    }

    Printer &m_printer;
    Sale m_sale;
    QPointer<Dialog> m_cashDialog;

    Column &m_goods = add<Column>({.grow = 3}, Space::Large);
    Row &m_header = m_goods.add<Row>(Space::Large);
    Label &m_title = m_header.add<Label>({.variant = "title"}, "Corner Shop");
    Label &m_trouble = m_header.add<Label>({.variant = "error", .grow = 1, .align = Align::Center});
    Grid &m_keys = m_goods.add<Grid>({.grow = 1}, GridSpec{.columns = 3, .fillsHeight = true});

    Column &m_basket = add<Column>({.variant = "card", .grow = 2});
    ScrollView &m_list = m_basket.add<ScrollView>({.grow = 1});
    Column &m_lines = m_list.setContent<Column>(Space::None);
    Row &m_totalRow = m_basket.add<Row>();
    Label &m_totalTitle =
        m_totalRow.add<Label>({.variant = "heading", .grow = 1, .align = Align::Center}, "Total");
    Label &m_total = m_totalRow.add<Label>({.name = "total", .variant = "total"});
    Column &m_cash = m_basket.add<Column>(Space::Small);
};
