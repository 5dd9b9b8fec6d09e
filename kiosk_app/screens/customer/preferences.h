#pragma once

#include <catalog/catalog.h>
#include <screens/screen_wording.h>

#include <tactus/platform/window.h>

namespace kiosk {

/// The current customer's choice of language and accessibility modes.
class Preferences : public QObject {
    Q_OBJECT
public:
    enum Mode { LargeText, HighContrast, LowReach };

    explicit Preferences(tactus::Window &window);

    /// Goes back to the shop's own language and theme, with every mode off, and takes up its
    /// wording.
    void reset(const Catalog &catalog);

    const QStringList &languages() const { return m_languages; }
    const QString &language() const { return m_language; }
    void setLanguage(const QString &code);
    /// Returns a language's name as its own speakers write it, such as "Español".
    static QString nameOfLanguage(const QString &code);

    bool isOn(Mode mode) const { return m_modes[mode]; }
    void set(Mode mode, bool isOn);

signals:
    void changed();

private:
    void applyModes();

    tactus::Window &m_window;
    const qreal m_usualTextScale;
    const tactus::Theme m_highContrast;
    QUuid m_edition; ///< The edition of the catalog whose theme and wording are loaded.
    tactus::Theme m_theme;
    std::optional<ScreenWording> m_wording;
    QStringList m_languages;
    QString m_language;
    QLocale m_shopLocale;
    std::array<bool, 3> m_modes{};
};

} // namespace kiosk
