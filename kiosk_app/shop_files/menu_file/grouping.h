#pragma once

#include <catalog/menu.h>

namespace kiosk {

/// Numbers the items, and groups them into products and categories.
Menu groupItems(QList<Item> items);

} // namespace kiosk
