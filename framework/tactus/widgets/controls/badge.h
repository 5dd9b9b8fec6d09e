#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// A small pill that shows a count or a word. While its text is empty, it has no size and paints
/// nothing. Pointers pass through it.
class TACTUS_EXPORT Badge : public Node {
    Q_OBJECT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)

public:
    explicit Badge(Text text = {});

    QString text() const { return wordsOf(m_text); }
    void setText(const Text &text);
    void bindText(Source<QString> source) { setText(std::move(source)); }
    /// Shows a number. The badge is empty for zero or less, and reads "99+" for anything over 99.
    void setCount(int count);
    void bindCount(Source<int> source);

signals:
    void textChanged();

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    void onWordsChanged() override { emit textChanged(); }
    Semantics describe() const override;

private:
    Text m_text;
};

} // namespace tactus
