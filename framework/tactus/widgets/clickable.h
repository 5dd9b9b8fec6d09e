#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

/// What buttons and toggles share: a caption and an icon, and one action for a click, for Submit
/// and for assistive technology. Children lie within the padding, and add to its size.
class TACTUS_EXPORT Clickable : public Selectable, protected ClickHandler {
    Q_OBJECT

public:
    QString text() const { return m_text.toString(); }
    void setText(const Text &text);
    /// The name of a Material icon, such as "add", which stands before the text.
    const QString &icon() const { return m_icon; }
    void setIcon(const QString &name);

    /// Acts as a click does, if it is active and interactable.
    void click();
    bool perform(Semantics::Action action) override;

protected:
    Clickable(Part face, Text text);

    /// Does what a click is for. It is never entered again while it runs, even if it waits in an
    /// event loop.
    virtual void activate() = 0;

    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;

    /// The words that it shows at the moment.
    virtual QString caption() const { return text(); }
    /// The icon and the text, within the padding of `style`.
    void paintCaption(Painter &painter, const QRectF &area, const Style &style) const;
    QSizeF captionSize(const Style &style, qreal maxWidth) const;

    void onDown(PointerEvent &event) override;
    void onClick(PointerEvent &event) override;
    void onSubmit(Event &event) override;

private:
    bool activateOnce();
    /// The icon and the gap after it.
    qreal iconWidth(const Style &style, bool hasText) const;

    Text m_text;
    QString m_icon;
    bool m_isActivating = false;
};

} // namespace tactus
