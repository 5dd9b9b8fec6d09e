#include <shop_files/menu_file/layouts.h>

#include <shop_files/menu_file/cell_text.h>

namespace kiosk {
namespace {

/// Builds a layout's headings from `list`. Every layout also gets the columns for option groups and
/// tax classes, since an owner may add those to any export.
std::map<Field, QStringList> headingsOf(std::initializer_list<std::pair<Field, const char *>> list)
{
    std::map<Field, QStringList> headings{
        {Field::OptionGroups,
         matchKeys("option groups|options|modifiers|Optionen|opciones|opzioni|opções|opties")},
        {Field::TaxClass,
         matchKeys("tax class|tax category|tax group|VAT class|Steuerklasse|classe de taxe|"
                   "clase de impuesto|tax|VAT|tax rate|VAT rate|Steuer|Steuersatz|MwSt|USt|TVA|"
                   "IVA|BTW|impuesto")}};
    for (const auto &[field, words] : list)
        headings[field] = matchKeys(words);
    return headings;
}

} // namespace

const QMap<QString, Field> &fieldsByName()
{
    static const QMap<QString, Field> fields{
        {"name", Field::Name},
        {"price", Field::Price},
        {"variant", Field::Variant},
        {"category", Field::Category},
        {"picture", Field::Picture},
        {"description", Field::Description},
        {"barcode", Field::Barcode},
        {"allergens", Field::Allergens},
        {"options", Field::OptionGroups},
        {"tax", Field::TaxClass},
        {"available", Field::Available},
        {"sku", Field::Code},
    };
    return fields;
}

const std::vector<Layout> &layouts()
{
    using enum Field;
    static const std::vector<Layout> all{
        {.name = "Square",
         .signature = matchKeys("Item Name|Variation Name"),
         .headings = headingsOf({
             {Name, "Item Name"},
             {Price, "Price"},
             {Variant, "Variation Name"},
             {Category, "Reporting Category|Categories|Category"},
             {Description, "Description"},
             {Barcode, "GTIN|SKU"},
             {Code, "Token|SKU"},
             {Available, "Sellable"},
             {Withdrawn, "Archived"},
             {Stock, "Square Online Item Visibility|Visibility"},
         }),
         .listsCategories = true},
        {.name = "Shopify",
         .signature = matchKeys("Title|Handle"),
         .headings = headingsOf({
             {Name, "Title"},
             {Price, "Variant Price|Price"},
             {Variant, "Option1 Value"},
             {Variant2, "Option2 Value"},
             {Variant3, "Option3 Value"},
             {Category, "Type|Product Category"},
             {Description, "Body (HTML)|Description"},
             {Picture, "Variant Image|Variant image URL|Image Src|Product image URL"},
             {Barcode, "Variant Barcode|Barcode"},
             {Available, "Published|Published on online store|Status"},
             {Stock, "Variant Inventory Qty|Inventory quantity"},
             {Handle, "Handle"},
         })},
        {.name = "WooCommerce",
         .signature = matchKeys("Name|Regular price"),
         .headings = headingsOf({
             {Name, "Name"},
             {Price, "Regular price"},
             {SalePrice, "Sale price"},
             {Stock, "Stock|Visibility in catalog"},
             {Code, "ID|SKU"},
             {Category, "Categories|Category"},
             {Description, "Short description|Description"},
             {Picture, "Images"},
             {Barcode, "GTIN, UPC, EAN, or ISBN"},
             {Available, "Published|In stock?"},
             {Kind, "Type"},
             {Id, "ID"},
             {Sku, "SKU"},
             {Parent, "Parent"},
         }),
         .listsCategories = true},
        {.name = "Loyverse",
         .signature = matchKeys("Name|Handle"),
         .headings = headingsOf({
             {Name, "Name"},
             {Price, "Price|Default price"},
             {Variant, "Option 1 value"},
             {Variant2, "Option 2 value"},
             {Variant3, "Option 3 value"},
             {Category, "Category"},
             {Description, "Description"},
             {Barcode, "Barcode"},
             {Code, "SKU"},
             {Stock, "In stock"},
             {Available, "Available for sale"},
             {Handle, "Handle"},
         })},
        {.name = "plain",
         .signature = {},
         .headings = headingsOf({
             {Name,
              "item name|product name|name|menu item|dish name|dish|title|Produktname|"
              "Artikelname|Bezeichnung|Artikelbezeichnung|Gericht|Speise|nom du produit|nom|"
              "désignation|libellé|plat|nombre del producto|nombre|plato|nome prodotto|"
              "nome do produto|nome|piatto|prato|naam|product|Produkt|produit|producto|prodotto|"
              "produto|item|Artikel|article|artículo|articolo|artigo|drink|nazwa|название|"
              "όνομα|الاسم|商品名|名称"},
             {Price,
              "price|selling price|sales price|retail price|unit price|item price|product price|"
              "regular price|price incl. VAT|Preis|Verkaufspreis|Bruttopreis|Einzelpreis|"
              "prix TTC|prix|prix de vente|prix unitaire|tarif|precio|precio de venta|PVP|"
              "precio unitario|prezzo|prezzo di vendita|preço|preço de venda|valor|prijs|cena|"
              "цена|τιμή|السعر|価格|价格|sale price"},
             {Variant,
              "variant|variation|size|option|Variante|Größe|Groesse|taille|tamaño|formato|"
              "tamanho|variação|maat"},
             {Category,
              "category|categories|category name|section|group|Kategorie|Warengruppe|Gruppe|"
              "catégorie|famille|rubrique|categoría|grupo|gruppo|type|tipo|Typ|kategoria|"
              "категория|κατηγορία|الفئة|カテゴリ|分类"},
             {Description,
              "description|item description|product description|details|Beschreibung|"
              "descripción|descrizione|descrição|omschrijving|beschrijving|opis|описание|"
              "περιγραφή|الوصف|説明|描述"},
             {Picture, "picture|image|photo|image URL|Bild|Foto|imagen|immagine|imagem"},
             {Barcode,
              "barcode|GTIN|EAN|UPC|Strichcode|code-barres|code-barre|código de barras|"
              "codice a barre"},
             {CurrencyCode, "currency|Währung|devise|moneda|valuta|moeda"},
             {SalePrice, "sale price"},
             {Available,
              "available|available for sale|active|published|verfügbar|disponible|disponibile|"
              "disponível"},
             {Withdrawn, "archived|hidden"},
             {Code,
              "SKU|PLU|item code|product code|item ID|product ID|item number|item no|"
              "article number|Artikelnummer|ArtNr|référence|referencia|ID|code|código|codice"},
         }),
         .isExport = false},
    };
    return all;
}

} // namespace kiosk
