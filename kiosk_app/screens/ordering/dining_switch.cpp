#include <screens/ordering/dining_switch.h>

namespace kiosk {

DiningSwitch::DiningSwitch(Cart &cart)
{
    addSegment(&eatIn).setObjectName("eat in");
    addSegment(&takeAway).setObjectName("take away");
    const auto follow = [this, &cart] { setCurrentIndex(int(cart.dining())); };
    follow();
    connect(&cart, &Cart::changed, this, follow);
    connect(this, &SegmentedControl::currentChanged, &cart,
            [&cart](int index) { cart.setDining(Dining(index)); });
}

} // namespace kiosk
