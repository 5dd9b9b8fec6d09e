#pragma once

#include <screens/ordering/list_model.h>
#include <shop/shop.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/label.h>

namespace kiosk {

/// Lists the open or the recent orders, with a keypad to find one by its number.
class OrdersPage : public tactus::Column {
    Q_OBJECT
public:
    explicit OrdersPage(Shop &shop);

signals:
    void chosen(const kiosk::Order &order);

private:
    class OrderRow;

    void addFinder();
    void adaptTo(QSizeF room) override;
    void onActivated() override { refresh(); }
    void refresh();

    Shop &m_shop;
    ListModel<Order> m_orders;

    tactus::Column &m_main;
    tactus::SegmentedControl &m_filter;
    tactus::Column &m_finder;
    tactus::Column *m_empty = nullptr;
};

} // namespace kiosk
