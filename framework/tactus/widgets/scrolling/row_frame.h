#pragma once

#include <tactus/scene/node.h>

class QModelIndex;

namespace tactus {

/// Wraps a row when its list adds something to it, such as a section header or a drag handle. The
/// view then recycles and places the frame instead of the row.
class RowFrame : public Node {
public:
    /// Returns the row, or null if the application has destroyed it or taken it away.
    Node *row() const { return m_row && childNodes().size() == 1 ? m_row.data() : nullptr; }
    void setRow(std::unique_ptr<Node> row) { m_row = &adopt(std::move(row)); }

    /// Updates what the frame adds to the row.
    virtual void bind(const QModelIndex &item) = 0;
    /// Returns the height of what lies above the row.
    virtual qreal lead(qreal width) const = 0;

private:
    QPointer<Node> m_row;
};

} // namespace tactus
