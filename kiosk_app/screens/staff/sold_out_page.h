#pragma once

#include <screens/ordering/list_model.h>
#include <shop/orders/till.h>

#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <variant>

namespace kiosk {

/// A switch for each item, in each size, and for each option.
class SoldOutPage : public tactus::Column {
    Q_OBJECT
public:
    explicit SoldOutPage(Till &till);

private:
    class StockSwitch;
    /// Both point into the till's shop.
    using Stock = std::variant<const Item *, const Option *>;

    void showStock();
    QList<Stock> findItems(const QString &query) const;
    QList<Stock> findOptions(const QString &query) const;

    Till &m_till;
    ListModel<Stock> m_stock;

    tactus::Row &m_header;
    tactus::SegmentedControl &m_kind;
    tactus::TextField &m_search;
    tactus::Label &m_hint;
};

} // namespace kiosk
