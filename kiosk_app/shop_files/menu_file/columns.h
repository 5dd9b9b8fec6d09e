#pragma once

#include <catalog/terms.h>
#include <shop_files/menu_file/layouts.h>
#include <shop_files/menu_file/sheet.h>

namespace kiosk {

/// The column headings that the owner has chosen for some fields. They override those of the
/// layout.
using ChosenColumns = std::map<Field, QString>;

/// A column that translates a field, such as "Name (de)".
struct TranslatedColumn {
    qsizetype index;
    Field field;
    QString language;
};

/// Works out what each column of a sheet means, from the sheet's header row.
class Columns {
public:
    /// You may pass any row. isHeader() then tells whether it really is a header.
    Columns(SheetRow header, const ChosenColumns &chosen, const Currency &currency);

    bool isHeader() const { return has(Field::Name) && has(Field::Price); }
    /// Reports errors in the header, such as a chosen column that is missing, two price columns, or
    /// prices in another currency.
    void check(const ChosenColumns &chosen, const Currency &currency, Problems &problems) const;

    const Layout &layout() const { return *m_layout; }
    const SheetRow &header() const { return m_header; }
    bool has(Field field) const { return !all(field).isEmpty(); }
    qsizetype fieldCount() const { return qsizetype(m_indexes.size()); }

    /// Returns the indexes of the columns for `field`, with the preferred one first.
    QList<qsizetype> all(Field field) const;
    /// Returns the first column for `field` that `row` fills in. If all are blank it returns the
    /// first of them, and if there are none, -1.
    qsizetype index(const SheetRow &row, Field field) const;
    QString cell(const SheetRow &row, Field field) const;
    /// Returns whether the column applies to just one of a chain's stores, as exports have them.
    bool isForOneStore(qsizetype column) const;
    const QList<TranslatedColumn> &translated() const { return m_translated; }

    Problem problem(const SheetRow &row, qsizetype column, const QString &cause) const;
    Problem problem(const SheetRow &row, Field field, const QString &cause) const;

private:
    void assignByLayout(const QStringList &keys, const ChosenColumns &chosen,
                        const Currency &currency);
    void findTranslations();
    void assignByWords(const ChosenColumns &chosen);

    SheetRow m_header;
    const Layout *m_layout = nullptr;
    std::map<Field, QList<qsizetype>> m_indexes;
    QList<TranslatedColumn> m_translated;
};

} // namespace kiosk
