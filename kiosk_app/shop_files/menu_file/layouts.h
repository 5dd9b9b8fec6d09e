#pragma once

#include <QMap>
#include <QStringList>

#include <map>
#include <vector>

namespace kiosk {

/// The meanings that a column of a menu can have.
enum class Field {
    Name,
    Price,
    Variant,
    Variant2,
    Variant3,
    Category,
    Description,
    Picture,
    Barcode,
    Code, ///< A code that identifies the item permanently, such as an SKU.
    OptionGroups,
    TaxClass,
    Taxable,
    CurrencyCode,

    Allergens,
    TranslatedAllergens,
    Traces, ///< The allergens that the item may contain.
    AllergenMark, ///< A yes or no for the one allergen that the heading names.
    FreeFrom,

    SalePrice,
    SaleStart,
    SaleEnd,
    SaleSwitch, ///< A no in this column turns the sale price off.
    RivalPrice, ///< A price that could be the one to charge, such as "New price".
    OtherPrice, ///< A price for a special case, such as "Member price".
    Discount,
    ByWeight,
    OpenPrice,
    Unit,

    Available, ///< A no in this column leaves the row off the menu.
    Withdrawn, ///< A yes in this column leaves the row off the menu.
    AvailableFrom,
    AvailableUntil,
    Stock, ///< A stock level, or an export's setting for its web shop.

    Kind, ///< In an export, it tells a product from a row that only groups others.
    Handle, ///< An id that all rows of a product share. The first of them describes the product.
    Id, ///< Parent refers to another row by its Id or its Sku.
    Sku,
    Parent,

    From, ///< From and Until are dates whose headings do not say what they are for.
    Until,
    Doubtful, ///< The heading sounds as if it affects sales, but its meaning is unclear.
    Unknown, ///< The heading means nothing to us, so only its cells can show that it matters.
    Ignored,
};

/// Returns the fields for which an owner can choose the column, keyed by the names that --column
/// and shop.toml use.
const QMap<QString, Field> &fieldsByName();

/// Describes the column headings of one kind of file, such as a Square export. All headings are
/// stored as match keys.
struct Layout {
    QString name;
    QStringList signature; ///< A file has this layout if it has all of these headings.
    std::map<Field, QStringList> headings; ///< For each field, the preferred heading comes first.
    /// An export may have rows with no price on purpose, and HTML in its text.
    bool isExport = true;
    bool listsCategories = false;
};

/// Returns the layouts in the order in which to try them. The last is the plain sheet, which has no
/// signature and so matches any file.
const std::vector<Layout> &layouts();

} // namespace kiosk
