#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// A count or a word on a small pill. With nothing to say, it has no size and paints nothing.
/// Pointers pass through it.
class TACTUS_EXPORT Badge : public Node {
    Q_OBJECT

public:
    explicit Badge(Text text = {});

    QString text() const { return m_text.toString(); }
    void setText(const Text &text);
    /// Shows nothing for zero or less, and "99+" for anything over 99.
    void setCount(int count);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;

private:
    Text m_text;
};

} // namespace tactus
