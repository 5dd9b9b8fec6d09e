#pragma once

#include <catalog/catalog.h>
#include <screens/customer/preferences.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/toggle.h>

namespace kiosk {

/// The frame around every customer page. The accessibility modes are in the footer, where a
/// wheelchair user can reach them. In low-reach mode, the shop's banner pushes the page down.
class CustomerFrame : public tactus::Column {
    Q_OBJECT
public:
    /// With `isOrdering`, the frame also has buttons to start over and to change the language.
    CustomerFrame(const Catalog &catalog, Preferences &preferences, bool isOrdering);

    Node &content() { return m_content; }

signals:
    void startOverRequested();

private:
    struct Tool {
        tactus::Clickable *button;
        tactus::Text caption;
    };

    template <typename Control>
    Control &addTool(const QString &name, const QString &icon, const tactus::Text &caption);
    void addMode(Preferences::Mode mode, const QString &name, const QString &icon,
                 const tactus::Text &caption);
    void askForLanguage();
    void adaptTo(QSizeF room) override;
    void onActivated() override;

    Preferences &m_preferences;
    bool m_isOrdering;
    tactus::Stack &m_banner;
    Node &m_content;
    tactus::Row &m_footer;
    tactus::Label *m_brand = nullptr;
    QList<Tool> m_tools;
};

} // namespace kiosk
