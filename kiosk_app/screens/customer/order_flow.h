#pragma once

#include <screens/customer/preferences.h>
#include <screens/services.h>

#include <tactus/widgets/pages/page_stack.h>

namespace kiosk {

/// The pages that take one customer from an empty cart to an order number.
class OrderFlow : public tactus::PageStack {
    Q_OBJECT
public:
    /// If `dining` is not given, the first page asks whether to eat in or take away.
    OrderFlow(Services &services, Cart &cart, const Preferences &preferences,
              std::optional<Dining> dining);

    /// Adds the item that has this barcode, or opens its page if there is something to choose.
    void scan(const QString &code);
    /// Emits `finished`. If that would discard an order, it asks for confirmation first.
    void startOver();

signals:
    void orderPlaced();
    void finished();

private:
    void showMenu(Dining dining);
    template <typename Subject>
    void showItem(const Subject &subject);
    void showReview();
    void placeOrder();
    void offerToRemoveSoldOut();
    void showFault();

    template <typename Page>
    bool isAt() const
    {
        return qobject_cast<Page *>(currentPage());
    }

    Services &m_services;
    const Availability &m_availability;
    Cart &m_cart;
    const Preferences &m_preferences;
};

} // namespace kiosk
