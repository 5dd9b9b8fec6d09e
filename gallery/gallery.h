#pragma once

#include <gallery/pages.h>

#include <span>

namespace gallery {

struct PageKind {
    const char *name;
    const char *title; ///< Not yet translated.
    std::unique_ptr<Page> (*make)();
};

/// In the order of the tabs.
std::span<const PageKind> pageKinds();
QStringList pageNames();
/// Null if there is no page of that name.
std::unique_ptr<Page> makePage(const QString &name);

} // namespace gallery
