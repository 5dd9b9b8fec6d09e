#include <screens/screen_wording.h>

#include <screens/screen_style.h>

#include <tactus/core/language.h>

#include <QCoreApplication>

namespace kiosk {

ScreenWording::ScreenWording(const ShopConfig &shop) : m_wording(shop.wording)
{
    for (const QString &code : shop.languages)
        m_languages.insert(screenLocale(code, shop.locale), code);
    QCoreApplication::installTranslator(this);
}

ScreenWording::~ScreenWording()
{
    // The base class would do this too late for a tr() that is running on another thread.
    QCoreApplication::removeTranslator(this);
}

QString ScreenWording::translate(const char *, const char *source, const char *, int) const
{
    return m_wording.find(QString::fromUtf8(source), m_languages.value(tactus::currentLocale()));
}

} // namespace kiosk
