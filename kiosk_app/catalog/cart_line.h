#pragma once

#include <catalog/menu.h>

namespace kiosk {

/// An item with a customer's chosen options and quantity. The item page edits one, and then adds it
/// to the cart. It holds its own copy of the item, so a new menu cannot change what has been
/// chosen.
struct CartLine {
    Item item;
    int quantity = 0;
    QList<Option> options = {}; ///< The chosen options, in the order of the item's groups.

    /// Returns a line for `item` with its default options.
    static CartLine of(const Item &item, int quantity = 1);

    Money unitPrice() const;
    Money total() const { return unitPrice() * quantity; }
    /// Returns the allergens of the item together with those of its options. An option never
    /// removes one. The result is unknown if the allergens of the item or of any option are.
    Allergens allergens() const;

    bool has(const Option &option) const { return options.contains(option); }
    int countIn(const OptionGroup &group) const;
    /// Selects or deselects an option. In a single-choice group the option replaces the previous
    /// choice, and a required choice cannot be deselected. It returns false, and changes nothing,
    /// if the group is full or does not belong to the item.
    bool toggle(const Option &option);
    /// Switches to another size of the product. Options that still apply are kept, and any new
    /// group gets its defaults.
    void setItem(const Item &other);

    /// Returns the first group with too few or too many choices, or null if there is none.
    const OptionGroup *unmetGroup() const;
    /// Returns whether every group has a valid number of choices, and every choice belongs to the
    /// item.
    bool isComplete() const;

    bool operator==(const CartLine &) const = default;
};

} // namespace kiosk
