#pragma once

#include <catalog/shop_config.h>

#include <QTranslator>

namespace kiosk {

/// While it lives, `tr()` answers with the owner's wording, in every window and in that window's
/// language. Qt asks the newest translator first, so make it after calling `tactus::setLanguage`.
class ScreenWording : public QTranslator {
public:
    explicit ScreenWording(const ShopConfig &shop);
    ~ScreenWording() override;

private:
    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char *hint,
                      int count) const override;

    const Translations m_wording;
    QHash<QLocale, QString>
        m_languages; ///< The shop's code for each locale that a screen can have.
};

} // namespace kiosk
