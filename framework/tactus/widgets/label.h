#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Plain text in the theme's "label" style. It wraps, and what does not fit is elided.
class TACTUS_EXPORT Label : public Node {
    Q_OBJECT

public:
    explicit Label(Text text = {});

    QString text() const { return m_text.toString(); }
    void setText(const Text &text);

    /// These two replace what the theme says. With 0 lines, there is no limit.
    void setMaxLines(int lines);
    void setTextAlign(TextAlign align);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override { return {QAccessible::StaticText, text()}; }

private:
    template <typename Use>
    auto withStyle(Use use) const;

    Text m_text;
    std::optional<int> m_maxLines;
    std::optional<TextAlign> m_align;
};

} // namespace tactus
