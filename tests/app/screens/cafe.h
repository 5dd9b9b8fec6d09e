#pragma once

#include <screens/customer/customer_side.h>
#include <support/suite.h>

#include <tactus/testing/stage.h>

#include <QTemporaryDir>

namespace suite {

inline constexpr QSize kLandscape{1280, 800};
inline constexpr QSize kPortrait{800, 1280};

/// The files of a shop. Without any, it is the sample.
struct ShopFiles {
    QByteArray settings{};
    QByteArray menu{};
};

/// A small shop, with a group that takes exactly three choices.
ShopFiles deli();

/// A kiosk on a stage, with its shop and its state in a temporary folder.
struct Cafe {
    explicit Cafe(QSize size = kLandscape, const ShopFiles &files = {},
                  const QByteArray &database = {});

    kiosk::Till &till() { return outlet->till(); }
    const kiosk::Item &item(const QString &title);

    /// Each in turn: scrolls to it, taps it, and waits until the screen takes taps again.
    void tap(std::initializer_list<tactus::test::Finder> targets);
    void tap(std::initializer_list<const char *> names);
    void scan(const QString &code);
    /// From the attract screen to the menu.
    void start() { tap({"start", "eat in"}); }

    /// What assistive technology would read for the node.
    QString read(const QString &name) { return stage.find(name).semantics().name; }
    bool shows(const QString &text) { return stage.has(tactus::test::byText(text)); }
    bool has(const QString &name) { return stage.has(tactus::test::byName(name)); }

    /// Saves a menu as its owner would, and waits until the kiosk has read it.
    void saveMenu(const QByteArray &menu);
    /// Makes the database refuse orders, as a failing disk would.
    void breakStore();
    /// Ends that, and waits until the kiosk has noticed.
    void mendStore();

    QTemporaryDir folder;
    tactus::test::Stage stage;
    std::unique_ptr<kiosk::Outlet> outlet;
    tactus::Terminal terminal{stage.window()};
    kiosk::CustomerSide customers{terminal, *outlet};
};

} // namespace suite
