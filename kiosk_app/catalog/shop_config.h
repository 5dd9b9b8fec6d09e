#pragma once

#include <catalog/menu_terms.h>
#include <catalog/translations.h>

#include <tactus/printing/printer_settings.h>

#include <QTimeZone>

#include <chrono>

namespace kiosk {

inline constexpr QLatin1StringView kSettingsFile{"shop.toml"};

enum class KitchenTicket { WhenPaid, WhenPlaced, Never };

/// Says which tickets are printed, and holds the shop's own header and footer for them.
struct TicketSettings {
    bool printsOrderTickets = true;
    bool printsReceipts = true;
    KitchenTicket kitchenTicket = KitchenTicket::WhenPaid;
    QString header = {};
    QString footer = {};
};

/// The settings from shop.toml. docs/shop.md describes each of them.
struct ShopConfig {
    QString menuPath;
    QString currencyCode;
    QString name = {}; ///< If it is empty, the menu file's name is used.
    /// The locale for amounts and dates, whichever language the customer has chosen. The default is
    /// not `QLocale()`, because the screens change that while another thread may be loading a shop.
    QLocale locale = QLocale::c();
    QString encoding = {};
    /// The column headings that the owner has chosen, by field name.
    QMap<QString, QString> columns = {};

    QTimeZone timeZone = QTimeZone::systemTimeZone();
    QTime dayStart{4, 0};
    QStringList languages{"en"}; ///< The first is the shop's main language.
    QString themeSource = "light"; ///< A file's path, or the name of a built-in theme.
    std::optional<Dining> onlyDining = {}; ///< If it is not set, customers are asked to choose.
    Money cashStep{1};
    std::chrono::minutes unpaidLifetime{30};
    MenuTerms terms = {};
    tactus::PrinterSettings printer = {};
    TicketSettings tickets = {};
    Translations translations = {};
    /// The owner's words for the program's own texts, by their English.
    Translations wording = {};
    bool isDemo = false; ///< True for the sample shop, whose orders are not real.
};

} // namespace kiosk
