#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>
#include <tactus/widgets/rich_text/markdown.h>

namespace tactus {

class TextBlock;

/// Shows Markdown in the theme's fonts: emphasis, headings, lists, quotations, code and links. It
/// wraps, and is as high as its text, so put a long one in a ScrollView.
///
/// It never opens or fetches anything. HTML is shown as it was typed, an image as its description,
/// and a link only emits `linkActivated`. Each link is a control of its own, which fingers, keys
/// and assistive technology can reach.
class TACTUS_EXPORT RichLabel : public Node {
    Q_OBJECT
    Q_PROPERTY(QString text READ text NOTIFY textChanged)

public:
    explicit RichLabel(const Markdown &markdown = {});

    /// The label follows whatever the source and the arguments read, if they are functions.
    void setMarkdown(const Markdown &markdown);
    /// Returns the words without their formatting, with a line for each paragraph.
    QString text() const;

    /// Says that the text is in another language than the window, with a BCP 47 tag such as "ja".
    void setTextLanguage(const QString &language);
    const QString &textLanguage() const { return m_language; }

    /// Calls `slot` with the target of each link that is followed, for as long as `context` lives.
    template <typename Context, typename Slot>
    RichLabel &onLink(Context *context, Slot &&slot)
    {
        connect(this, &RichLabel::linkActivated, context, std::forward<Slot>(slot));
        return *this;
    }

signals:
    void textChanged();
    /// `target` is what the Markdown has between the link's round brackets.
    void linkActivated(const QString &target);

protected:
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;

private:
    /// `strings` holds the source, and then the arguments.
    void showStrings(const QStringList &strings);
    /// Calls `use(block, top, size)` for each block, and returns the height of them all.
    qreal stackBlocks(qreal width, auto use) const;

    QStringList m_strings;
    QString m_language;
    std::vector<TextBlock *> m_blocks;
};

} // namespace tactus
