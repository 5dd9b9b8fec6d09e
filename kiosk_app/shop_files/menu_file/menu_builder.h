#pragma once

#include <shop_files/menu_file/menu_reader.h>
#include <shop_files/menu_file/on_sale.h>
#include <shop_files/menu_file/row_checks.h>

#include <QHash>
#include <QSet>

namespace kiosk {

/// Builds a Menu from the rows below a sheet's header.
class MenuBuilder {
public:
    static constexpr int kMaxItems = 100'000;
    static constexpr int kMaxNameLength = 200;

    MenuBuilder(Columns columns, const MenuOptions &options, char separator, Problems &problems);

    /// Switches to new columns, for a sheet that has another header part of the way down.
    void setColumns(Columns columns)
    {
        m_columns = std::move(columns);
        m_warnedColumns.clear();
    }
    void add(const SheetRow &row);
    bool isOverfull() const { return m_itemCount > kMaxItems; }
    /// Returns the menu. Call it once, after the last row. `rows` receives the row number of each
    /// item.
    Menu finish(QList<int> &rows);
    const Translations &translations() const { return m_translations; }
    const QDateTime &validUntil() const { return m_validUntil; }

private:
    /// One row of the sheet. It is either for sale, or a parent from which other rows inherit their
    /// name, category and so on.
    struct Entry {
        Item item;
        bool hasPrice = false;
        std::optional<bool> isOnSale; ///< It is not set if the row does not say.
        QString parent;
        bool namesOptions = false;
        bool namesTax = false;
        bool isByWeight = false;
        int row = 0;
        /// If this row is a further size of a product, the index of the product's first entry.
        std::optional<size_t> firstSize = {};
    };

    QString text(const SheetRow &row, Field field) const;
    QString text(const QString &cell, Field field) const;
    Item describe(const SheetRow &row);
    void readOptions(const SheetRow &row, Entry &entry);
    void readTaxClass(const SheetRow &row, Entry &entry);
    void readTranslations(const SheetRow &row, const Item &item);
    void applyDefaultTax(Entry &entry);
    void checkItem(const SheetRow &row, const Item &item);
    void link(const SheetRow &row, Entry &entry);
    RowReport reportOn(const SheetRow &row)
    {
        return {row, m_columns, m_problems, m_warnedColumns, m_now, m_validUntil};
    }
    static void inherit(Entry &entry, const Entry &parent);

    Columns m_columns;
    Currency m_currency;
    std::optional<MenuTerms> m_terms;
    char m_separator;
    QDateTime m_now;
    QDateTime m_validUntil;
    Problems &m_problems;

    std::vector<Entry> m_entries;
    Translations m_translations;
    QHash<QString, size_t> m_entryByKey;
    QHash<QString, int> m_rowByBarcode;
    QSet<qsizetype> m_warnedColumns;
    int m_itemCount = 0;
    Money m_sum;
    std::optional<Problem> m_possibleTotal;
    SplitPrices m_splitPrices;
    OnSaleCheck m_onSale;
};

} // namespace kiosk
