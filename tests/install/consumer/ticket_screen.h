#pragma once

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>

class TicketScreen : public tactus::Column {
public:
    TicketScreen()
    {
        auto &count = add<tactus::Label>({.name = "count", .variant = "title"}, "No tickets");
        add<tactus::Button>({.name = "add"}, "Add a ticket").onClick(this, [this, &count] {
            count.setText(QString("Tickets: %1").arg(++m_tickets));
        });
    }

private:
    int m_tickets = 0;
};
