#pragma once

#include <catalog/cart.h>

#include <tactus/widgets/controls/segmented_control.h>

namespace kiosk {

/// Shows whether a cart is to eat in or to take away, and lets the user change that.
class DiningSwitch : public tactus::SegmentedControl {
    Q_OBJECT
public:
    explicit DiningSwitch(Cart &cart);

    static QString eatIn() { return tr("Eat in"); }
    static QString takeAway() { return tr("Take away"); }
};

} // namespace kiosk
