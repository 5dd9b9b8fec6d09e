#include <screens/ordering/shop_words.h>

using namespace tactus;

namespace kiosk {

Text shopText(const Till &till, const QString &text)
{
    return listText(till, {text});
}

Text titleText(const Till &till, const Item &item)
{
    return [&till, item] { return till.shop().title(item, QLocale().name()); };
}

Text listText(const Till &till, const QStringList &texts)
{
    return [&till, texts] {
        const QLocale locale;
        QStringList words;
        for (const QString &text : texts)
            words.append(till.shop().translate(text, locale.name()));
        return words.join(locale.script() == QLocale::ArabicScript ? "، " : ", ");
    };
}

} // namespace kiosk
