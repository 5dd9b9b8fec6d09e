#pragma once

#include <tactus/paint/text/styled_text.h>
#include <tactus/scene/node.h>
#include <tactus/widgets/rich_text/markdown_reader.h>

namespace tactus {

class RichLabel;
class TextLink;

/// One paragraph, heading or list item of a RichLabel. Its links are its children, and paint their
/// own words.
class TextBlock : public Node {
    Q_OBJECT

public:
    explicit TextBlock(RichLabel &label) : m_label(label) { }

    const markdown::Block &content() const { return m_content; }
    void setContent(markdown::Block content);
    /// Has the text shaped again.
    void restyle();

    qreal gapAfter(const TextBlock &previous) const;
    /// Returns how far the target of a link reaches above and below its line, or 0 without links.
    qreal linkOverhang() const;
    /// Returns the link whose words are nearest to `point`, in this block or in one next to it.
    const TextLink *linkNearest(QPointF point) const;

private:
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    void paint(Painter &painter) const override;
    Semantics describe() const override;
    void onContextChanged() override;

    const Style &blockStyle() const;
    FontSpec fontOf(const markdown::Span &span) const;
    text::StyledText &styledText() const;
    QString marker() const;
    /// Returns where the content starts inside `depth` lists and quotations.
    qreal indentAt(int depth) const;
    /// Returns the space around the text, for a layout from left to right.
    QMarginsF margins() const;
    void paintIndents(Painter &painter) const;

    RichLabel &m_label;
    markdown::Block m_content;
    std::vector<TextLink *> m_links;
    mutable std::optional<text::StyledText> m_text;
    std::vector<text::StyledText::Piece> m_pieces; ///< These are the pieces outside links.
};

} // namespace tactus
