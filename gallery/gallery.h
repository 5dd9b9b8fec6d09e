#pragma once

#include <gallery/pages.h>

#include <span>

namespace gallery {

struct PageKind {
    const char *name;
    const char *title; ///< The title is translated when it is shown.
    std::unique_ptr<Page> (*make)();
};

/// Returns all kinds of page, in the order of their tabs.
std::span<const PageKind> pageKinds();
QStringList pageNames();
/// Makes the page called `name`. Returns null if there is no such page.
std::unique_ptr<Page> makePage(const QString &name);

} // namespace gallery
