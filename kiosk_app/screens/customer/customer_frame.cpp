#include <screens/customer/customer_frame.h>

#include <screens/ordering/shop_words.h>

#include <tactus/layout/grid.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>

using namespace tactus;

namespace kiosk {

CustomerFrame::CustomerFrame(const Catalog &catalog, Preferences &preferences, bool isOrdering)
    : Column(Space::None),
      m_preferences(preferences),
      m_isOrdering(isOrdering),
      m_banner(add<Stack>({.variant = "banner"})),
      m_content(add<Node>({.grow = 1, .clips = true})),
      m_footer(add<Row>({.variant = "footer"}, Space::Tiny))
{
    const Text shopName = shopText(catalog, catalog.name);
    m_banner.add<Label>({.variant = "banner", .align = Align::Center, .visible = isOrdering},
                        shopName);
    if (isOrdering) {
        addTool<Button>("start over", "restart_alt", LAZY(tr("Start over")))
            .onClick(this, &CustomerFrame::startOverRequested);
        m_brand = &m_footer.add<Stack>({.grow = 1})
                       .add<Label>({.variant = "brand", .align = Align::Center}, shopName);
    }
    if (isOrdering && preferences.languages().size() > 1) {
        addTool<Button>("language", "language", LAZY(tr("Language")))
            .onClick(this, &CustomerFrame::askForLanguage);
    }
    addMode(Preferences::LargeText, "large text", "format_size", LAZY(tr("Large text")));
    addMode(Preferences::HighContrast, "high contrast", "contrast", LAZY(tr("Contrast")));
    addMode(Preferences::LowReach, "low reach", "accessible", LAZY(tr("Lower screen")));
    m_footer.setJustify(Align::Center);
    connect(&preferences, &Preferences::changed, this, &Node::relayout);
}

template <typename Control>
Control &CustomerFrame::addTool(const QString &name, const QString &icon, const Text &caption)
{
    auto &tool =
        m_footer.add<Control>({.name = name, .variant = "quiet", .accessibleName = caption});
    tool.setIcon(icon);
    m_tools.append({&tool, caption});
    return tool;
}

void CustomerFrame::addMode(Preferences::Mode mode, const QString &name, const QString &icon,
                            const Text &caption)
{
    auto &toggle = addTool<Toggle>(name, icon, caption);
    const auto show = [this, mode, &toggle] { toggle.setChecked(m_preferences.isOn(mode)); };
    show();
    connect(&m_preferences, &Preferences::changed, this, show);
    connect(&toggle, &Toggle::toggled, this,
            [this, mode](bool isOn) { m_preferences.set(mode, isOn); });
}

void CustomerFrame::askForLanguage()
{
    auto &dialog = Dialog::open(*this, LAZY(tr("Language")));
    auto &grid = dialog.content().add<Grid>(GridSpec{.columns = 2});
    for (const QString &code : m_preferences.languages()) {
        const bool isCurrent = code == m_preferences.language();
        grid.add<Button>({.variant = isCurrent ? "primary" : ""}, Preferences::nameOfLanguage(code))
            .onClick(this, [this, &dialog, code] {
                dialog.close();
                m_preferences.setLanguage(code);
            });
    }
}

void CustomerFrame::adaptTo(QSizeF room)
{
    const QSizeF screen = scene()->size();
    const bool isPortrait = screen.height() > screen.width();
    const bool isLow = m_preferences.isOn(Preferences::LowReach);
    const bool isTyping = OnScreenKeyboard::of(*scene()).isOpen();
    m_banner.setVisible(isLow ? isPortrait || !isTyping : m_isOrdering && room.height() > 900);
    m_banner.setSizing({.minHeight = isLow ? screen.height() * (isPortrait ? 0.38 : 0.2) : 0});
    m_footer.setVisible(!isTyping);

    if (m_brand)
        m_brand->setVisible(!m_banner.isVisible() && room.width() > 1000);
    const bool hasCaptions = room.width() > 140 * qreal(m_tools.size());
    for (const Tool &tool : std::as_const(m_tools)) {
        const bool isFirst = m_isOrdering && &tool == &m_tools.constFirst();
        tool.button->setText(hasCaptions || (isFirst && room.width() > 440) ? tool.caption
                                                                            : Text());
    }
}

void CustomerFrame::onActivated()
{
    connect(&OnScreenKeyboard::of(*scene()), &OnScreenKeyboard::openChanged, this, &Node::relayout,
            Qt::UniqueConnection);
}

} // namespace kiosk
