#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// A small pill that shows a count or a word. While its text is empty, it has no size and paints
/// nothing. Pointers pass through it.
class TACTUS_EXPORT Badge : public Node {
    Q_OBJECT

public:
    explicit Badge(Text text = {});

    QString text() const { return m_text.toString(); }
    void setText(const Text &text);
    /// Shows a number. The badge is empty for zero or less, and reads "99+" for anything over 99.
    void setCount(int count);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;

private:
    Text m_text;
};

} // namespace tactus
