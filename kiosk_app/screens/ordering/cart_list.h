#pragma once

#include <catalog/availability.h>

#include <tactus/widgets/scrolling/list_view.h>

namespace kiosk {

/// Lists the lines of a cart, each with a stepper for its quantity. It asks before removing a line,
/// so that a double tap cannot also remove the line that moves up into its place.
class CartList : public tactus::ListView {
    Q_OBJECT
public:
    CartList(const Availability &availability, Cart &cart);

signals:
    void editRequested(const QModelIndex &row);

private:
    class Line;

    void askToRemove(const QPersistentModelIndex &row);

    const Availability &m_availability;
    Cart &m_cart;
};

} // namespace kiosk
