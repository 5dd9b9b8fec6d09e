#pragma once

#include <shop/shop.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/badge.h>
#include <tactus/widgets/pages/page_stack.h>

namespace kiosk {

/// Shows one order, and lets staff charge, change, reprint or void it. It updates itself if the
/// order is changed elsewhere.
class OrderPage : public tactus::Column {
    Q_OBJECT
public:
    OrderPage(Shop &shop, Order order);

    const Order &order() const { return m_order; }
    /// Whether a cash amount has been entered, or a card payment is in progress.
    bool isTakingMoney() const;

signals:
    /// Emitted when the cashier wants to change the order, which is never a paid one.
    void amendRequested(const kiosk::Order &order);
    void finished();

private:
    enum class Stage : quint8 { Unavailable, Counting, AtTerminal, Over };

    void addHeading();
    void showLines();
    void addActions();
    void adaptTo(QSizeF room) override;
    void onActivated() override;
    void refresh();
    Stage stageNow() const;
    QString unavailableTitles() const;
    void showStage(bool isNews);
    void askAboutUnavailable();
    void askAboutTerminal();
    void countCash();
    void askToAmend();
    void askToVoid();
    /// Returns whether `result` is a success. If it is not, this shows the reason in a toast.
    bool check(const OrderResult &result);
    QString format(Money amount) const
    {
        return m_shop.catalog->format(amount, m_order.currencyCode);
    }

    Shop &m_shop;
    Order m_order;
    Stage m_stage = Stage::Over;
    /// The titles of unavailable items that the cashier has chosen to charge for anyway.
    QString m_accepted;
    tactus::Timer m_keepOpen = makeTimer();

    tactus::Column &m_card;
    /// Each stage has its own page, so that a change of stage cancels the old one's presses and
    /// dialogs.
    tactus::PageStack &m_side;
    tactus::Column *m_lines = nullptr;
    tactus::Badge *m_status = nullptr;
    tactus::Button *m_amend = nullptr;
    tactus::Button *m_void = nullptr;
};

} // namespace kiosk
