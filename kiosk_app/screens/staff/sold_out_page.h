#pragma once

#include <screens/ordering/list_model.h>
#include <shop/sold_out_switches.h>

#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <variant>

namespace kiosk {

/// Lets staff mark products, sizes and options as sold out, with a switch for each.
class SoldOutPage : public tactus::Column {
    Q_OBJECT
public:
    SoldOutPage(const LiveCatalog &catalog, SoldOutSwitches &switches);

    /// Fills in the search field so that `item` is shown.
    void find(const Item &item);

private:
    class StockSwitch;
    using Stock = std::variant<const Product *, const Item *, const Option *>;

    /// One row of the list. Its pointers refer into `m_catalog`.
    struct Entry {
        Stock stock;
        const OptionGroup *group = nullptr; ///< This is set only for an option.
    };

    QString titleOf(const Entry &entry) const;
    void showStock();
    QList<Entry> findItems(const QString &query) const;
    QList<Entry> findOptions(const QString &query) const;

    Catalog m_catalog;
    SoldOutSwitches &m_switches;
    ListModel<Entry> m_entries;

    tactus::Row &m_header;
    tactus::SegmentedControl &m_kind;
    tactus::TextField &m_search;
    tactus::Label &m_hint;
};

} // namespace kiosk
