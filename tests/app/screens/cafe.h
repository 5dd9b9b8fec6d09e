#pragma once

#include <screens/kiosk_app.h>
#include <support/suite.h>

#include <tactus/testing/stage.h>

#include <QTemporaryDir>

namespace suite {

inline constexpr QSize kLandscape{1280, 800};
inline constexpr QSize kPortrait{800, 1280};
inline constexpr char kPin[] = "2468";

/// The files of a shop. Without any, it is the sample.
struct ShopFiles {
    QByteArray settings{};
    QByteArray menu{};
    QByteArray database{};
};

/// A small shop, with a group that takes exactly three choices.
ShopFiles deli();
/// The deli's settings, with a printer whose device is missing from `devices`.
QByteArray withUnpluggedPrinter(const QTemporaryDir &devices);

/// The button of the open dialog that has this text.
inline tactus::test::Finder answer(const QString &text)
{
    using tactus::test::byRole;
    return byRole(QAccessible::Button, text).within(byRole(QAccessible::Dialog));
}

enum class Windows : quint8 { One, Two };

/// A stage, and how a person uses it.
struct Screen {
    explicit Screen(QSize size, tactus::Duration startTime = {}) : stage(size, startTime) { }
    Screen(Screen &first, QSize size) : stage(first.stage, size) { }

    /// Each in turn: scrolls to it, taps it, and waits until the screen takes taps again.
    void tap(std::initializer_list<tactus::test::Finder> targets);
    void tap(std::initializer_list<const char *> names);
    /// Each digit on the pad of that name.
    void type(const QString &pad, const QString &digits);
    void scan(const QString &code);

    /// What assistive technology would read for the node.
    QString read(const QString &name) { return stage.find(name).semantics().name; }
    bool shows(const QString &text) { return stage.has(tactus::test::byText(text)); }
    bool has(const QString &name) { return stage.has(tactus::test::byName(name)); }

    tactus::test::Stage stage;
    tactus::Terminal terminal{stage.window()};
};

/// A kiosk on a stage, with its shop and its state in a temporary folder.
struct Cafe : Screen {
    explicit Cafe(QSize size = kLandscape, const ShopFiles &files = {},
                  Windows windows = Windows::One, tactus::Duration startTime = {});

    kiosk::Shop &shop() { return app.services().shop(); }
    kiosk::Catalog catalog() { return shop().catalog.current(); }
    /// That of the screen that staff() gives.
    tactus::PinCheck &pin() { return app.staff().back().pin(); }
    /// Lets the printer do what it can.
    void print();
    tactus::Visit &visit() { return app.customers().visit(); }
    const kiosk::Item &item(const QString &title);

    /// From the attract screen to the menu.
    void start() { tap({"start", "eat in"}); }
    /// As a customer would place it.
    kiosk::Order place(const QStringList &titles, kiosk::Dining dining = kiosk::Dining::EatIn);

    /// The counter, if there is one.
    Screen &staff() { return counter ? *counter : *this; }
    /// Holds the staff corner.
    void callStaff();
    /// Taps `pin` and Enter on the lock page. The answer arrives only with `pin().finish()`.
    void submitPin(const QString &pin);
    /// Submits `pin`, and waits for the answer.
    void enterPin(const QString &pin);
    void setPin();
    /// Sets kPin, and opens the staff area with it.
    Screen &unlock();

    /// Saves a menu as its owner would, and waits until the kiosk has read it.
    void saveMenu(const QByteArray &menu);
    /// Makes the database refuse orders, as a failing disk would.
    void breakStore();
    /// Ends that, and waits until the kiosk has noticed.
    void mendStore();

    QTemporaryDir folder;
    /// The wall time at which the stage's clock was zero.
    QDateTime opening{{2026, 3, 14}, {12, 0}, QTimeZone::utc()};
    std::unique_ptr<Screen> counter;
    kiosk::KioskApp app;
};

} // namespace suite
