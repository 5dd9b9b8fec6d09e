#pragma once

#include <shop_files/problem.h>

#include <QStringList>

#include <deque>
#include <memory>
#include <optional>

struct csv_parser;

namespace kiosk {

struct SheetRow {
    /// The row number as a spreadsheet shows it. Blank rows are counted, but line breaks inside a
    /// cell are not.
    int number = 0;
    QStringList cells; ///< The cells, without leading or trailing spaces.
};

/// Returns a spreadsheet's name for a column: 0 gives "A", and 26 gives "AA".
QString columnLetter(qsizetype index);

/// Reads the rows of a CSV text one at a time, so that a caller who stops early does not pay for
/// parsing the rest.
class Sheet {
public:
    static constexpr int kMaxRows = 1'000'000;
    static constexpr int kMaxColumns = 1'000;
    static constexpr int kMaxCellLength = 32'767;

    /// `utf8` must have LF line endings.
    Sheet(QByteArray utf8, char separator);
    ~Sheet();
    Q_DISABLE_COPY_MOVE(Sheet)

    /// Returns the next row that is not blank. It returns std::nullopt at the end of the text, or
    /// after an error, which fault() then describes.
    std::optional<SheetRow> next();
    const std::optional<Problem> &fault() const { return m_fault; }

private:
    void parseMore();
    void stop(const QString &cause);
    static void endCell(void *bytes, size_t size, void *self);
    static void endRow(int terminator, void *self);

    QByteArray m_text;
    qsizetype m_position = 0;
    bool m_finished = false;
    std::unique_ptr<csv_parser> m_parser;
    SheetRow m_current{1, {}};
    std::deque<SheetRow> m_ready;
    std::optional<Problem> m_fault;
};

} // namespace kiosk
