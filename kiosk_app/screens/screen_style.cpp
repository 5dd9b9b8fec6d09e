#include <screens/screen_style.h>

namespace kiosk {

tactus::Theme screenTheme(const QString &source)
{
    const QString styles = QStringLiteral(":/kiosk/styles.json");
    QString error;
    if (const auto theme = tactus::Theme::combine({styles, source}, &error))
        return *theme;
    qWarning("%s", qUtf8Printable(error));
    return tactus::Theme::combine({styles, "light"}).value();
}

} // namespace kiosk
