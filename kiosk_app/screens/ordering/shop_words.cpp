#include <screens/ordering/shop_words.h>

#include <QCoreApplication>
#include <tactus/core/language.h>

using namespace tactus;

namespace kiosk {

Text shopText(const Catalog &catalog, const QString &text)
{
    return listText(catalog, {text});
}

Text titleText(const Catalog &catalog, const Item &item)
{
    return [name = shopText(catalog, item.name), variant = shopText(catalog, item.variant)] {
        return Item::titleOf(name.toString(), variant.toString());
    };
}

Text listText(const Catalog &catalog, const QStringList &texts)
{
    return [translations = catalog.translations, texts] {
        const QLocale locale = currentLocale();
        QStringList words;
        for (const QString &text : texts)
            words.append(translations.translate(text, locale.name()));
        return words.join(locale.script() == QLocale::ArabicScript ? "، " : ", ");
    };
}

Text allergenText(const Catalog &catalog, const CartLine &line)
{
    const Allergens allergens = line.allergens();
    return [allergens, list = listText(catalog, allergens.value_or(QStringList()))] {
        if (!allergens)
            return QCoreApplication::translate("Allergens", "Allergens: please ask our staff");
        if (allergens->isEmpty())
            return QCoreApplication::translate("Allergens", "No declared allergens");
        return QCoreApplication::translate("Allergens", "Allergens: %1").arg(list.toString());
    };
}

} // namespace kiosk
