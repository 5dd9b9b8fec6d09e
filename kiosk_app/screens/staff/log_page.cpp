#include <screens/staff/log_page.h>

#include <screens/staff/staff_words.h>

#include <tactus/widgets/scrolling/list_view.h>

using namespace tactus;

namespace kiosk {

class LogPage::Line : public Button {
public:
    void show(const Catalog &catalog, const LogEntry &entry)
    {
        m_time.setText(StaffWords::time(catalog, entry.at, catalog.businessDay(entry.at)));
        m_action.setText([action = entry.kind, number = entry.orderNumber] {
            const QString words = StaffWords::of(action);
            return number > 0 ? LogPage::tr("%1 · order %2").arg(words).arg(number) : words;
        });
        m_detail.setText(entry.detail);
    }

private:
    Row &m_content = add<Row>();
    Label &m_time = m_content.add<Label>({.variant = "muted-line"});
    Label &m_action = m_content.add<Label>({.variant = "line", .grow = 1});
    Label &m_detail = m_content.add<Label>({.variant = "muted-line", .maxWidth = 260});
};

LogPage::LogPage(Shop &shop)
    : DayPage(shop),
      m_empty(add<Label>({.variant = "muted"}, LAZY(tr("Nothing was logged that day."))))
{
    auto &list = add<ListView>({.variant = "log", .grow = 1}, m_entries);
    list.setRows<Line>({.variant = "log-line"}, [this](Line &line, const QModelIndex &index) {
        line.show(m_shop.catalog.current(), m_entries.at(index));
    });
    connect(&list, &ListView::activated, this, [this](const QModelIndex &index) {
        if (const std::optional<Order> order = m_shop.orders.order(m_entries.at(index).orderId))
            emit chosen(*order);
    });
}

void LogPage::showDay(QDate day)
{
    QList<LogEntry> entries = m_shop.log.staffLog(day);
    std::ranges::reverse(entries);
    m_empty.setVisible(entries.isEmpty());
    m_entries.reset(std::move(entries));
}

} // namespace kiosk
