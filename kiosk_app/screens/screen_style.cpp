#include <screens/screen_style.h>

namespace kiosk {

QLocale screenLocale(const QString &code, const QLocale &shopLocale)
{
    const QLocale usual(code);
    if (code.contains('_'))
        return usual;
    if (usual.language() == shopLocale.language())
        return shopLocale;
    if (usual.zeroDigit() == shopLocale.zeroDigit())
        return usual;
    const QList<QLocale> regions =
        QLocale::matchingLocales(usual.language(), usual.script(), QLocale::AnyTerritory);
    const auto match = std::ranges::find(regions, shopLocale.zeroDigit(), &QLocale::zeroDigit);
    return match == regions.end() ? usual : *match;
}

tactus::Theme screenTheme(const QString &source)
{
    const QString styles = QStringLiteral(":/kiosk/styles.json");
    const QString staff = QStringLiteral(":/kiosk/staff.json");
    QString error;
    if (const auto theme = tactus::Theme::combine({styles, staff, source}, &error))
        return *theme;
    qWarning("%s", qUtf8Printable(error));
    return tactus::Theme::combine({styles, staff, "light"}).value();
}

} // namespace kiosk
