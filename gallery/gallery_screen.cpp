#include <gallery/gallery_screen.h>

#include <tactus/core/language.h>
#include <tactus/widgets/controls/switch.h>
#include <tactus/widgets/pages/sheet.h>

using namespace tactus;

namespace gallery {
namespace {

void addSwitch(Node &parent, const Text &caption, bool isOn, const std::function<void(bool)> &apply)
{
    auto &added = parent.add<Switch>(caption);
    added.setChecked(isOn);
    QObject::connect(&added, &Switch::toggled, &added, apply);
}

} // namespace

GalleryScreen::GalleryScreen(Window &window) : Column(Space::None), m_window(window)
{
    auto &bar = add<Row>({.variant = "bar"});
    m_tabs = &bar.add<Tabs>({.grow = 1});
    for (const PageKind &kind : pageKinds())
        m_tabs->addSegment([title = kind.title] { return tr(title); });
    bar.add<Button>({.variant = "plain", .accessibleName = LAZY(tr("Looks"))})
        .onClick(this, &GalleryScreen::openSettings)
        .setIcon("palette");

    m_view = &add<ScrollView>({.grow = 1});
    const auto showTab = [this](int index) { m_view->setContent(pageKinds()[index].make()); };
    connect(m_tabs, &Tabs::currentChanged, this, showTab);
    showTab(0);
}

bool GalleryScreen::showPage(const QString &name)
{
    const auto index = int(pageNames().indexOf(name));
    if (index >= 0)
        m_tabs->setCurrentIndex(index);
    return index >= 0;
}

void GalleryScreen::setLanguage(const QString &code)
{
    tactus::setLanguage(QLocale(code), {":/gallery/gallery"});
}

void GalleryScreen::openSettings()
{
    const Environment now = scene()->environment();
    Column &content = Sheet::open(*this, LAZY(tr("Looks"))).content();

    const auto uses = [files = now.theme.files()](const QString &name) {
        return files.contains(":/tactus/themes/" + name + ".json");
    };
    auto &theme = content.add<SegmentedControl>(LAZY(tr("Light")), LAZY(tr("Dark")),
                                                LAZY(tr("High contrast")));
    theme.setCurrentIndex(uses("high-contrast") ? 2 : int(uses("dark")));
    auto &compact = content.add<Switch>(LAZY(tr("Compact")));
    compact.setChecked(uses("compact"));
    const auto applyTheme = [this, &theme, &compact] {
        QStringList names{QStringList{"light", "dark", "high-contrast"}[theme.currentIndex()]};
        if (compact.isChecked())
            names.append("compact");
        m_window.setTheme(Theme::combine(names).value());
    };
    connect(&theme, &SegmentedControl::currentChanged, this, applyTheme);
    connect(&compact, &Switch::toggled, this, applyTheme);

    addSwitch(content, LAZY(tr("Large text")), now.textScale > 1,
              [this](bool isOn) { m_window.setTextScale(isOn ? 2 : 1); });
    addSwitch(content, LAZY(tr("Less motion")), now.reducedMotion,
              [this](bool isOn) { m_window.setReducedMotion(isOn); });
    addSwitch(content, "العربية", now.direction == Qt::RightToLeft,
              [](bool isOn) { setLanguage(isOn ? "ar" : "en"); });
}

} // namespace gallery
