#include <tactus/core/language.h>
#include <tactus/platform/window.h>
#include <tactus/widgets/button.h>

namespace tactus::examples {

void switchToArabic(Node &page)
{
    page.add<Button>(LAZY(Button::tr("Pay")));
    setLanguage(QLocale("ar"), {":/words/till"});
}

void keepEnglish(Window &window)
{
    const auto english = std::make_shared<Language>(QLocale("en"), QStringList{":/words/till"});
    window.scene().setLanguage(english);
    window.setLayoutDirection(Qt::LeftToRight);
}

} // namespace tactus::examples
