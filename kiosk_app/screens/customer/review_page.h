#pragma once

#include <screens/ordering/cart_list.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace kiosk {

/// Lets the customer check the order, and change any of it, before placing it.
class ReviewPage : public tactus::Column {
    Q_OBJECT
public:
    ReviewPage(const Availability &availability, Cart &cart);

signals:
    void editRequested(const QModelIndex &row);
    void backRequested();
    void confirmed();

private:
    void addSummary(Cart &cart);
    void addActions(const Cart &cart);
    void adaptTo(QSizeF room) override;

    tactus::Row &m_heading;
    tactus::Row &m_body;
    CartList &m_lines;
    tactus::ScrollView &m_summary;
    tactus::Row &m_actions;
    tactus::Row *m_notice = nullptr;
};

} // namespace kiosk
