#pragma once

#include <screens/services.h>

#include <tactus/kiosk/terminal.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace kiosk {

/// The staff's maintenance page. It has tools for the printer, the drawer and the screens, and
/// lists any problems.
class ToolsPage : public tactus::ScrollView {
    Q_OBJECT
public:
    ToolsPage(Services &services, tactus::Terminal &terminal, tactus::Terminal &customers);

private:
    tactus::Column &addCard(const tactus::Text &heading);
    void addTrouble();
    void addPrinter();
    void showUnconfirmed();
    void addScreen(const QString &name, const tactus::Text &heading, tactus::Terminal &terminal);
    void addShopFiles();

    Services &m_services;
    tactus::Column &m_cards;
    tactus::Column *m_unconfirmed = nullptr;
    QList<qint64> m_unconfirmedIds;
};

} // namespace kiosk
