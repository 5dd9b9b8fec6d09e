// Simple pages that show one message or ask one question.
#pragma once

#include <screens/services.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>

namespace kiosk {

/// A centred column, which scrolls if large text makes it too tall.
class MessagePage : public tactus::Column {
protected:
    MessagePage();

    tactus::Column &m_message;
};

class DiningPage : public MessagePage {
    Q_OBJECT
public:
    DiningPage();

signals:
    void chosen(kiosk::Dining dining);
};

/// Shows the customer's order number, once the order has been safely stored.
class OrderNumberPage : public MessagePage {
    Q_OBJECT
public:
    /// How long the page stays, unless the customer asks for more time.
    static constexpr std::chrono::seconds kTime{30};

    OrderNumberPage(Services &services, const Order &order);

signals:
    void finished();

private:
    void adaptTo(QSizeF room) override;
    void onActivated() override { countDownFrom(kTime); }
    void countDownFrom(std::chrono::seconds left);

    tactus::Timer m_tick = makeTimer();
    tactus::Button *m_moreTime = nullptr;
    tactus::Label *m_thanks = nullptr;
    tactus::Label *m_number = nullptr;
};

class OutOfOrderPage : public MessagePage {
    Q_OBJECT
public:
    /// With `hasCart`, it also says that the customer's order has not been placed.
    OutOfOrderPage(const QString &cause, bool hasCart);
};

} // namespace kiosk
