#pragma once

#include <tactus/core/export.h>

#include <QPointer>
#include <QValidator>

namespace tactus {

/// One line of text with a caret and a selection, and the rules for changing it.
///
/// Positions are indexes into `text()`, and always lie between graphemes. The text is valid UTF-16
/// without control characters. An edit that breaks a rule changes nothing, and returns false.
class TACTUS_EXPORT EditModel {
public:
    /// In UTF-16 units, whatever the maximum length.
    static constexpr int kCapacity = 1024;

    enum class Step : quint8 { Grapheme, Word, Line };
    enum class Towards : quint8 { Start, End };

    const QString &text() const { return m_text; }
    /// Cuts it to the maximum length, and puts the caret at the end. The validator is not asked.
    void setText(const QString &text);

    /// In graphemes. Cuts the text if that is longer.
    void setMaxLength(int length);
    /// Not owned. Edits that it calls Invalid are refused, except deletions that empty the text or
    /// start from an invalid one.
    void setValidator(const QValidator *validator) { m_validator = validator; }
    bool isAcceptable() const;
    /// Lets the validator repair the text. False unless that changed it, and made it acceptable.
    bool fixUp();

    int caret() const { return m_caret; }
    /// The other end of the selection.
    int anchor() const { return m_anchor; }
    bool hasSelection() const { return m_anchor != m_caret; }
    QString selectedText() const;
    void select(int anchor, int caret);
    void selectWordAt(int position);
    void move(Step step, Towards towards, bool extendsSelection);

    /// Replaces the selection with as much of `text` as fits.
    bool insert(const QString &text);
    /// Erases the selection, or without one a step from the caret.
    bool erase(Step step, Towards towards);

    /// Every position that the caret can have, in order.
    const QList<int> &stops() const { return m_stops; }

private:
    int stopFrom(int position) const;
    int stepFromCaret(Step step, Towards towards) const;
    bool fits(const QString &text) const;
    bool replace(int from, int to, const QString &with);
    void assign(const QString &text, int caret);

    QString m_text;
    QList<int> m_stops{0};
    int m_caret = 0;
    int m_anchor = 0;
    int m_maxLength = kCapacity;
    QPointer<const QValidator> m_validator;
};

} // namespace tactus
