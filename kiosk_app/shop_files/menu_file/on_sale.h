#pragma once

#include <shop_files/menu_file/row_report.h>

namespace kiosk {

/// Decides for each row whether its item is on sale.
class OnSaleCheck {
public:
    /// Returns whether the row's item is on sale, or std::nullopt if the row does not say.
    std::optional<bool> read(const RowReport &report);
    /// Reports marks that turn out to be ambiguous, given the rest of their column. Call it after
    /// the last row.
    void finish(Problems &problems) const;

private:
    /// Records which marks a column uses. An x may mean yes or no, and a blank among ticks may mean
    /// no, so both depend on the other cells.
    struct Marks {
        std::optional<Problem> firstX;
        std::optional<Problem> firstBlank;
        bool hasTick = false;
        bool hasWord = false;
    };

    std::optional<bool> readColumns(const RowReport &report, Field field);
    void noteMark(const RowReport &report, qsizetype column);

    std::map<qsizetype, Marks> m_marks;
};

} // namespace kiosk
