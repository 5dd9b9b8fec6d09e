#include <store/schema.h>

#include <store/facts.h>

namespace kiosk {
namespace {

// Amounts are in minor units, times are in milliseconds since 1970, and days are ISO dates. Row ids
// have meaning only within this file. Other machines identify an order or a payment by its UUID.
constexpr const char *kTables[]{
    // This table has the current state of each order. Its history is in `events`.
    R"(CREATE TABLE orders (
        id INTEGER PRIMARY KEY,
        token BLOB NOT NULL UNIQUE,
        day TEXT NOT NULL,
        number INTEGER NOT NULL,
        revision INTEGER NOT NULL, -- Only the lines and taxes of this revision are current.
        booked_day TEXT NOT NULL, -- Once the order is paid, this is the day of the payment.
        placed_at INTEGER NOT NULL,
        expires_at INTEGER NOT NULL,
        status TEXT NOT NULL, -- Open, Paid, Voided or Expired.
        kitchen_state TEXT, -- The kitchen's progress, if the kitchen reports it.
        dining TEXT NOT NULL,
        language TEXT NOT NULL,
        currency TEXT NOT NULL,
        subtotal INTEGER NOT NULL,
        total INTEGER NOT NULL))",
    // This index is not unique, so that an order from another station is never refused because of
    // its number.
    "CREATE INDEX orders_by_number ON orders (day, number)",
    "CREATE INDEX orders_by_booking ON orders (booked_day)",
    "CREATE INDEX orders_by_expiry ON orders (expires_at) WHERE status = 'Open'",
    R"(CREATE TABLE order_lines (
        order_id INTEGER NOT NULL REFERENCES orders,
        revision INTEGER NOT NULL,
        position INTEGER NOT NULL,
        parent INTEGER, -- The position of the line that this one is a part of.
        item_key TEXT NOT NULL,
        name TEXT NOT NULL,
        variant TEXT NOT NULL,
        category TEXT NOT NULL,
        quantity INTEGER NOT NULL,
        unit_price INTEGER NOT NULL, -- It includes the options.
        discount INTEGER NOT NULL,
        options TEXT NOT NULL, -- JSON: [[name, price, key], ...]
        taxes TEXT NOT NULL, -- JSON: [[position in order_taxes, this line's share], ...]
        PRIMARY KEY (order_id, revision, position)) WITHOUT ROWID)",
    R"(CREATE TABLE order_taxes (
        order_id INTEGER NOT NULL REFERENCES orders,
        revision INTEGER NOT NULL,
        position INTEGER NOT NULL,
        name TEXT NOT NULL,
        parts_per_million INTEGER NOT NULL,
        included INTEGER NOT NULL,
        rounds_down INTEGER NOT NULL,
        rounds_each_line INTEGER NOT NULL,
        net INTEGER NOT NULL,
        tax INTEGER NOT NULL,
        PRIMARY KEY (order_id, revision, position)) WITHOUT ROWID)",
    R"(CREATE TABLE payments (
        order_id INTEGER NOT NULL REFERENCES orders,
        position INTEGER NOT NULL,
        uuid BLOB NOT NULL,
        refund_of BLOB,
        tender TEXT NOT NULL,
        terminal TEXT, -- The card terminal, if the kiosk is connected to one.
        state TEXT NOT NULL, -- Started or Unknown, and then Approved, Declined or Cancelled.
        at INTEGER NOT NULL,
        hour INTEGER NOT NULL, -- The hour in the shop's time zone.
        amount INTEGER NOT NULL, -- This and the next two are negative for a refund.
        rounding INTEGER NOT NULL,
        tendered INTEGER NOT NULL,
        PRIMARY KEY (order_id, position)) WITHOUT ROWID)",
    R"(CREATE UNIQUE INDEX one_attempt_for_an_order ON payments (order_id)
        WHERE state IN ('Started', 'Unknown'))",
    R"(CREATE UNIQUE INDEX one_attempt_at_a_terminal ON payments (terminal)
        WHERE state IN ('Started', 'Unknown'))",
    // Other machines identify an event by the `epoch` in `facts` and its sequence number, which has
    // no gaps. So the log can also serve as an outbox: a reader only has to remember the last
    // number that it has seen.
    R"(CREATE TABLE events (
        sequence INTEGER PRIMARY KEY,
        at INTEGER NOT NULL,
        day TEXT NOT NULL,
        kind TEXT NOT NULL,
        order_id INTEGER REFERENCES orders,
        revision INTEGER, -- The order's revision after the event.
        payment INTEGER, -- The position of the order's latest payment after the event.
        detail TEXT NOT NULL))",
    "CREATE INDEX events_by_day ON events (day)",
    R"(CREATE TABLE print_jobs (
        id INTEGER PRIMARY KEY,
        order_id INTEGER NOT NULL REFERENCES orders,
        revision INTEGER NOT NULL,
        kind TEXT NOT NULL,
        destination TEXT NOT NULL, -- Counter or Kitchen.
        queued_at INTEGER NOT NULL,
        state TEXT NOT NULL, -- Waiting or Unconfirmed, and then Printed or Dropped.
        is_held INTEGER NOT NULL, -- A held job stays unconfirmed until staff decide.
        is_copy INTEGER NOT NULL,
        attempts INTEGER NOT NULL))",
    "CREATE INDEX print_jobs_by_order ON print_jobs (order_id)",
    "CREATE INDEX pending_print_jobs ON print_jobs (id) WHERE state IN ('Waiting', 'Unconfirmed')",
    // This table has the items and options of the last menu. See KnownItem.
    R"(CREATE TABLE items (
        name_key TEXT PRIMARY KEY, key TEXT, name TEXT, variant TEXT, category TEXT, sku TEXT,
        barcode TEXT, picture TEXT, description TEXT, price INTEGER, previous TEXT))",
    "CREATE TABLE IF NOT EXISTS sold_out (key TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE IF NOT EXISTS ballast (bytes BLOB)",
};

/// Adds triggers that make the database itself refuse to change or delete history, whichever
/// program asks.
void protectHistory(Database &database)
{
    const auto forbid = [&](const QByteArray &verb, const QByteArray &table,
                            const QByteArray &condition = {}) {
        database.run("CREATE TRIGGER no_" + verb.toLower() + "_of_" + table + " BEFORE " + verb
                     + " ON " + table + condition
                     + " BEGIN SELECT RAISE(ABORT, 'history is never overwritten'); END");
    };
    for (const char *table : {"orders", "order_lines", "order_taxes", "payments", "events"})
        forbid("DELETE", table);
    for (const char *table : {"order_lines", "order_taxes", "events"})
        forbid("UPDATE", table);
    forbid("UPDATE", "payments", " WHEN old.state NOT IN ('Started', 'Unknown')");
}

} // namespace

void createTables(Database &database)
{
    for (const char *statement : kTables)
        database.run(statement);
    protectHistory(database);
    facts::renewEpoch(database);
    database.run("PRAGMA application_id = " + QByteArray::number(kApplicationId));
    database.run("PRAGMA user_version = 2");
}

} // namespace kiosk
