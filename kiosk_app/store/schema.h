// These functions create and upgrade the tables of the order database. Failures are thrown as
// StoreFault.
#pragma once

#include <store/database.h>

namespace kiosk {

inline constexpr int kApplicationId = 0x54616374; // These bytes spell "Tact".
/// The version of the database that this program writes.
inline constexpr int kSchemaVersion = 2;

/// Creates the tables of version 2. Never change it: a later version adds a step to upgrade()
/// instead.
void createTables(Database &database);

/// Upgrades a database of any earlier version to kSchemaVersion. Each step is one transaction, so a
/// step that is interrupted changes nothing.
void upgrade(Database &database);

} // namespace kiosk
