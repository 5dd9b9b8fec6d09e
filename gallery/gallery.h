#pragma once

#include <gallery/pages.h>

namespace gallery {

QStringList pageNames();
/// Null if there is no page of that name.
std::unique_ptr<Page> makePage(const QString &name);

} // namespace gallery
