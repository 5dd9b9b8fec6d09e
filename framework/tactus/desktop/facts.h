// These functions produce the text that the inspector shows in its tables.
#pragma once

#include <tactus/core/export.h>
#include <tactus/events/event_system.h>

namespace tactus::inspection {

/// One line of a table, and the node that it is about, if any.
struct TACTUS_EXPORT Row {
    QStringList cells;
    QPointer<Node> node{};
    QByteArray property{}; ///< If set, the last cell shows this Q_PROPERTY, and can be edited.
};
using Rows = std::vector<Row>;

/// Returns the node's type and name, or "none" for null.
QString labelOf(const Node *node);
QString textOf(const QRectF &rect);
QString pointerName(int id);

/// Returns a row with a name and a value for each property. Turn `withState` off while a secret is
/// being entered, because the state reveals which key is pressed or hovered.
Rows propertiesOf(const Node &node, bool withState);
/// Sets a Q_PROPERTY from text such as `propertiesOf` shows. Text that does not fit is ignored.
void setPropertyFromText(Node &node, const QByteArray &name, const QString &text);
/// Returns a row for each pointer: its name, the node under it, and its press, click and drag
/// targets. The position is left out, because the mouse may still be over the last digit of a PIN.
Rows claimsOf(const EventSystem &events);
/// Explains where a press at `point` would go. Each row has a rank, a node and the reason. The hits
/// come first, from front to back, followed by the other nodes at that point.
Rows explainPoint(EventSystem &events, QPointF point);

} // namespace tactus::inspection
