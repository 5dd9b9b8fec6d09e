#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/clickable.h>

namespace tactus {

class Popup;

/// The base class of Dropdown and of the date and time fields. It shows a value or a placeholder,
/// and opens a Popup in which to choose another value.
class TACTUS_EXPORT PopupField : public Clickable {
    Q_OBJECT
    Q_PROPERTY(bool empty READ isEmpty NOTIFY textChanged)

public:
    /// Whether the field has no value.
    bool isEmpty() const { return !m_value; }
    /// Sets the text that is shown while the field is empty. It is also the accessible name, unless
    /// one is set.
    void setPlaceholder(const Text &text);
    /// Shows or hides the field's error look.
    void setInvalid(bool invalid);

    bool isOpen() const;
    void close();

protected:
    /// `mark` names the Material icon at the field's end. Without one, an arrow is shown.
    explicit PopupField(QString mark = {});

    /// Creates the popup, with this field as its owner. Return null if there is nothing to choose.
    virtual Popup *openPopup() = 0;
    /// Returns the longest values, so that choosing another one does not change the layout.
    virtual QStringList widestValues() const = 0;
    /// Shows the words for the value. Pass std::nullopt to show the placeholder.
    void showValue(std::optional<Text> words);

    void activate() override;
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;

private:
    QString m_mark;
    std::optional<Text> m_value;
    Text m_placeholder;
    QPointer<Popup> m_popup;
    bool m_isInvalid = false;
};

} // namespace tactus
