// What the inspector says, as rows of text.
#pragma once

#include <tactus/core/export.h>
#include <tactus/events/event_system.h>

namespace tactus::inspection {

/// One line of a table, and the node that it is about, if any.
struct TACTUS_EXPORT Row {
    QStringList cells;
    QPointer<Node> node{};
};
using Rows = std::vector<Row>;

/// Its type and name, or "none" for null.
QString labelOf(const Node *node);
QString textOf(const QRectF &rect);
QString pointerName(int id);

/// Name and value. The state tells what is pressed or hovered, so a secret has to leave it out.
Rows propertiesOf(const Node &node, bool withState);
/// For each pointer: its name, what it hits, and its press, click and drag claims. No position,
/// since the mouse may still be where it entered the last digit of a PIN.
Rows claimsOf(const EventSystem &events);
/// Rank, node and verdict: the hits, frontmost first, and then the other nodes at that point.
Rows explainPoint(EventSystem &events, QPointF point);

} // namespace tactus::inspection
