#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

/// The base class of buttons and toggles. It shows a caption and an icon, and runs the same action
/// for a click, for Enter and for assistive technology. Any children are laid out inside the
/// padding, and the widget grows to fit them.
class TACTUS_EXPORT Clickable : public Selectable, protected ClickHandler {
    Q_OBJECT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    Q_PROPERTY(QString icon READ icon WRITE setIcon NOTIFY iconChanged)

public:
    QString text() const { return wordsOf(m_text); }
    void setText(const Text &text);
    void bindText(Source<QString> source) { setText(std::move(source)); }
    /// The name of the Material icon that is shown before the text, such as "add".
    const QString &icon() const { return m_icon; }
    void setIcon(const QString &name);

    /// Clicks the widget from code. It does nothing unless the widget is active and interactable.
    void click();
    bool perform(Semantics::Action action) override;

signals:
    void textChanged();
    void iconChanged();

protected:
    Clickable(Part face, Text text);

    /// Override this to perform the widget's action. It is never re-entered, even if it runs a
    /// nested event loop.
    virtual void activate() = 0;

    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    void onWordsChanged() override { emit textChanged(); }
    Semantics describe() const override;

    /// Returns the text to paint. Override it to show something other than `text()` for a while.
    virtual QString caption() const { return text(); }
    /// Paints the icon and the caption in `area`, inside the padding of `style`.
    void paintCaption(Painter &painter, const QRectF &area, const Style &style) const;
    QSizeF captionSize(const Style &style, qreal maxWidth) const;

    void onClick(PointerEvent &event) override;
    void onSubmit(Event &event) override;

private:
    bool activateOnce();
    /// Returns the width of the icon, including the gap between it and any text.
    qreal iconWidth(const Style &style, bool hasText) const;

    Text m_text;
    QString m_icon;
};

} // namespace tactus
