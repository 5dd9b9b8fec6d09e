#pragma once

#include <screens/services.h>
#include <screens/staff/sale_page.h>

#include <tactus/kiosk/terminal.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/pages/page_stack.h>

namespace kiosk {

/// The unlocked staff area: a row of tabs, and the pages that the tabs and the scanner open.
class StaffTabs : public tactus::Column {
    Q_OBJECT
public:
    /// `terminal` is the one that shows the tabs. It may be the same as `customers`.
    StaffTabs(Services &services, tactus::Terminal &terminal, tactus::Terminal &customers);

    /// Whether a payment is in progress, which locking would interrupt.
    bool isTakingMoney() const;

signals:
    void lockRequested();

private:
    /// The sections are listed in the order of their tabs.
    enum Section : quint8 { Orders, Sale, SoldOut, Report, Log, Tools };

    static QString lockCaption() { return tr("Lock"); }

    void adaptTo(QSizeF room) override;
    void onActivated() override;
    void askForTimeIfInDoubt();
    /// Whether something is under way that a scan or a question must not interrupt.
    bool isBusy() const;
    void goTo(Section section);
    void showSection(int section);
    void showSale();
    void showOrder(const Order &order);
    template <typename Subject>
    void showItem(const Subject &subject);
    void sell(const Item &item);
    void clearSale();
    void ringUp();
    void amend(const Order &order);
    void setAmended(std::optional<Order> order);
    void addToOrder(const Order &order, const Item &item);
    void scan(const QString &code);
    void followCatalog();
    void complain(const tactus::Text &words);

    Services &m_services;
    Shop &m_shop;
    tactus::Terminal &m_terminal;
    tactus::Terminal &m_customers;
    Cart m_cart;
    std::optional<Order> m_amended; ///< The order whose lines the cart will replace.
    Cart m_addition; ///< Holds the item that is being added to the order on screen.
    tactus::Timer m_keepOpen = makeTimer();
    tactus::Timer m_askForTime = makeTimer();
    QPointer<SalePage> m_salePage;

    tactus::Row &m_bar;
    tactus::Tabs &m_tabs;
    tactus::PageStack &m_pages;
    tactus::Button *m_lock = nullptr;
};

} // namespace kiosk
