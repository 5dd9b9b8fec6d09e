#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Shows plain text in the theme's "label" style. The text wraps, and is elided if it still does
/// not fit.
class TACTUS_EXPORT Label : public Node {
    Q_OBJECT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)

public:
    explicit Label(Text text = {});

    QString text() const { return wordsOf(m_text); }
    void setText(const Text &text);
    void bindText(Source<QString> source) { setText(std::move(source)); }

    /// These setters override the theme for this label. Pass 0 to allow any number of lines.
    void setMaxLines(int lines);
    void setTextAlign(TextAlign align);
    /// Says that the text is in another language than the window, with a BCP 47 tag such as "ja".
    /// Pass an empty string to undo that.
    void setTextLanguage(const QString &language);

signals:
    void textChanged();

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    void onWordsChanged() override { emit textChanged(); }
    Semantics describe() const override { return {QAccessible::StaticText, text()}; }

private:
    template <typename Use>
    auto withStyle(Use use) const;

    Text m_text;
    QString m_language;
    std::optional<int> m_maxLines;
    std::optional<TextAlign> m_align;
};

} // namespace tactus
