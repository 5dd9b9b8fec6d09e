#include <screens/customer/preferences.h>

#include <screens/screen_style.h>

#include <tactus/core/language.h>

using namespace tactus;

namespace kiosk {
namespace {

constexpr qreal kLargeTextScale = 1.5;

} // namespace

Preferences::Preferences(Window &window)
    : m_window(window),
      m_usualTextScale(window.scene().environment().textScale),
      m_highContrast(screenTheme(":/kiosk/high-contrast.json")),
      m_theme(m_highContrast)
{
}

void Preferences::reset(const Catalog &catalog)
{
    const bool isNewEdition = std::exchange(m_edition, catalog.edition) != catalog.edition;
    if (isNewEdition) {
        m_theme = screenTheme(catalog.themeSource);
        m_wording.reset();
    }
    m_languages = catalog.languages;
    m_shopLocale = catalog.locale;
    m_modes = {};
    applyModes();
    setLanguage(catalog.language());
    if (isNewEdition && !catalog.wording.isEmpty())
        m_wording.emplace(catalog);
}

void Preferences::setLanguage(const QString &code)
{
    m_language = code;
    tactus::setLanguage(screenLocale(code, m_shopLocale), {kScreenWords});
    emit changed();
}

QString Preferences::nameOfLanguage(const QString &code)
{
    // Qt adds the region to these two: "American English", "español de España".
    static const QHash<QString, QString> plain{{"en", "English"}, {"es", "Español"}};
    const QLocale locale(code);
    const QString name = plain.value(code, locale.nativeLanguageName());
    return locale.toUpper(name.left(1)) + name.mid(1);
}

void Preferences::set(Mode mode, bool isOn)
{
    if (std::exchange(m_modes[mode], isOn) == isOn)
        return;
    applyModes();
    emit changed();
}

void Preferences::applyModes()
{
    m_window.setTheme(isOn(HighContrast) ? m_highContrast : m_theme);
    m_window.setTextScale(m_usualTextScale * (isOn(LargeText) ? kLargeTextScale : 1));
}

} // namespace kiosk
