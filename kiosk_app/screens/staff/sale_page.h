#pragma once

#include <catalog/availability.h>
#include <screens/ordering/dining_switch.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>

namespace kiosk {

/// The cashier's page for ringing up a sale, with the menu beside the cart.
class SalePage : public tactus::Column {
    Q_OBJECT
public:
    SalePage(const Availability &availability, Cart &cart);

    /// Sets the number of the order that is being changed. Pass zero for a new sale.
    void setAmendedNumber(int number);

signals:
    void productChosen(int productId);
    void editRequested(const QModelIndex &row);
    void chargeRequested();
    void clearRequested();

private:
    void adaptTo(QSizeF room) override;
    void refresh();
    void askToClear();

    Cart &m_cart;

    tactus::Column *m_panel = nullptr;
    tactus::Label *m_amending = nullptr;
    DiningSwitch *m_dining = nullptr;
    tactus::Button *m_clear = nullptr;
    tactus::Button *m_charge = nullptr;
};

} // namespace kiosk
