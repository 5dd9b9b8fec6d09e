#include <tactus/widgets/pages/dialog.h>

#include <tactus/core/logging.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace tactus {

/// The visible card of a dialog: a header, a body and a footer of buttons. The body and the footer
/// scroll separately if they do not fit. On a low screen, the buttons may move beside the body.
class DialogCard : public Node {
public:
    DialogCard(Part face, std::unique_ptr<Node> header)
        : m_face(face), m_header(keepAsPart(adopt(std::move(header))))
    {
        m_body.setVariant("dialog-body");
        m_buttons.setVariant("dialog-buttons");
        m_buttons.setWraps(true);
        m_footerView.setVisible(false);
        // The scroll indicator is the only sign that there is more to read, so it always shows.
        m_bodyView.setIndicator(Scroller::Indicator::Always);
        m_footerView.setIndicator(Scroller::Indicator::Always);
    }

    Column &body() const { return m_body; }

    Button &addButton(const Text &text, const QString &variant)
    {
        m_footerView.setVisible(true);
        return m_buttons.add<Button>({.variant = variant, .grow = 1}, text);
    }

    void setOpenEdge(Qt::Edge edge)
    {
        m_openEdge = edge;
        repaint();
    }

    /// Decides where the buttons go if the card has `room` at most, and returns the size that it
    /// would then like.
    QSizeF fitInto(QSizeF room)
    {
        const QSizeF stacked = preferredSize(room.width());
        const bool isTooTall = stacked.height() > room.height();
        if (assign(m_sideWidth, isTooTall ? sideWidthIn(room.shrunkBy(padding())) : 0))
            rearrange();
        if (m_sideWidth == 0)
            return stacked;
        const qreal width =
            widthInside(padding(), std::min(room.width(), stacked.width() + m_sideWidth));
        const qreal height =
            std::max(m_body.preferredSize(width - m_sideWidth).height(), footerHeight(m_sideWidth));
        return QSizeF(width, m_header.preferredSize(width).height() + height).grownBy(padding());
    }

private:
    bool isSolid() const override { return true; }

    void paint(Painter &painter) const override
    {
        const Style &look = style(m_face);
        const auto past = [&](Qt::Edge edge) { return m_openEdge == edge ? look.box.radius : 0; };
        painter.box(mirrored(rect().adjusted(-past(Qt::LeftEdge), 0, past(Qt::RightEdge),
                                             past(Qt::BottomEdge))),
                    look);
    }

    QMarginsF padding() const override { return style(m_face).padding; }

    qreal footerHeight(qreal width) const
    {
        return m_footerView.isVisible() ? m_buttons.preferredSize(width).height() : 0;
    }

    /// Returns the width of the buttons if they should stand beside the body, and 0 if they should
    /// not. They move there for a keypad, which must not scroll, or if they would scroll
    /// themselves.
    qreal sideWidthIn(QSizeF inner) const
    {
        const qreal room = inner.height() - m_header.preferredSize(inner.width()).height();
        const qreal footer = footerHeight(inner.width());
        if (footer == 0 || (m_body.slack(inner.width()) == 0 && room >= 2 * footer))
            return 0;
        qreal widest = 0;
        for (const Node *button : m_buttons.childNodes())
            widest = std::max(widest, button->isInFlow() ? button->preferredSize().width() : 0);
        const qreal inColumn = QSizeF(widest, 0).grownBy(m_buttons.style("panel").padding).width();
        const qreal leastBody = std::max(m_body.boundedSize({0, 0}).width(), inner.width() / 3);
        for (const qreal width : {inColumn, m_buttons.preferredSize().width()}) {
            if (width + leastBody <= inner.width() && footerHeight(width) <= room)
                return width;
        }
        return 0;
    }

    /// The card has the theme's width, or more if its content needs that.
    QSizeF measure(qreal maxWidth) const override
    {
        const Style &look = style(m_face);
        const qreal usual = look.minSize.width() * styleSheet().environment().textScale;
        const qreal least = m_body.boundedSize({0, 0}).grownBy(look.padding).width();
        const qreal width = look.innerWidth(std::min(maxWidth, std::max(usual, least)));
        return QSizeF(width,
                      m_header.preferredSize(width).height() + m_body.preferredSize(width).height()
                          + footerHeight(width))
            .grownBy(look.padding);
    }

    void arrange() override
    {
        const QRectF area = rect().marginsRemoved(padding());
        const qreal width = area.width();
        const qreal header = m_header.preferredSize(width).height();
        const qreal room = std::max(0.0, area.height() - header);
        const bool isBeside = m_sideWidth > 0;
        const qreal footerWidth = isBeside ? m_sideWidth : width;
        const qreal footer = isBeside
            ? footerHeight(m_sideWidth)
            : std::min(footerHeight(width),
                       std::max(room / 2, room - m_body.preferredSize(width).height()));
        place(m_header, {area.x(), area.y(), width, header});
        place(m_bodyView,
              {area.x(), area.y() + header, width - m_sideWidth, isBeside ? room : room - footer});
        place(m_footerView,
              {area.right() - footerWidth, area.bottom() - footer, footerWidth, footer});
    }

    Part m_face;
    Node &m_header;
    ScrollView &m_bodyView = addPart<ScrollView>();
    Column &m_body = keepAsPart(m_bodyView.setContent<Column>());
    ScrollView &m_footerView = addPart<ScrollView>();
    Row &m_buttons = keepAsPart(m_footerView.setContent<Row>());
    std::optional<Qt::Edge> m_openEdge;
    qreal m_sideWidth = 0; ///< The width of the buttons beside the body, or 0 if they are below it.
};

Dialog &Dialog::open(Node &owner, const Text &title)
{
    return create<Dialog>(owner, title);
}

Dialog &Dialog::ask(Node &owner, const Text &title, const Text &text,
                    const std::vector<Answer> &answers)
{
    Dialog &dialog = open(owner, title);
    if (text != Text())
        dialog.content().add<Label>({.variant = "muted"}, text);
    for (const Answer &answer : answers)
        dialog.addAnswer(answer);
    return dialog;
}

Dialog &Dialog::tell(Node &owner, const Text &title, const Text &text)
{
    return ask(owner, title, text, {{.text = LAZY(tr("OK")), .variant = "primary"}});
}

Dialog::Dialog(const Text &title) : Dialog(title, "dialog", std::make_unique<Node>())
{
    if (title != Text())
        content().add<Label>({.variant = "heading"}, title);
}

Dialog::Dialog(Text title, Part face, std::unique_ptr<Node> header)
    : Modal("dialog/backdrop"),
      m_title(std::move(title)),
      m_card(addPart<DialogCard>({}, face, std::move(header)))
{
}

Column &Dialog::content() const
{
    return m_card.body();
}

Node &Dialog::card() const
{
    return m_card;
}

void Dialog::setOpenEdge(Qt::Edge edge)
{
    m_card.setOpenEdge(edge);
}

Button &Dialog::addAnswer(const Answer &answer)
{
    const auto index = int(m_actions.size());
    m_actions.push_back(answer.action);
    return m_card.addButton(answer.text, answer.variant).onClick(this, [this, index] {
        this->answer(index);
    });
}

void Dialog::answer(int index)
{
    if (index < 0 || index >= std::ssize(m_actions)) {
        qCWarning(logGeneral, "The dialog \"%s\" has no answer %d.", qPrintable(m_title.toString()),
                  index);
        return;
    }
    closeThen([this, index, action = m_actions[size_t(index)]] {
        if (action)
            callGuarded("An answer's action", action);
        TACTUS_EMIT(answered(index));
    });
}

void Dialog::arrange()
{
    wordsOf(m_title); // The accessible name must be read in the same frame as the heading.
    placeCard(Anchors::at(Qt::AlignCenter, style("dialog/backdrop").padding));
}

void Dialog::placeCard(const Anchors &anchors)
{
    const auto placeFor = [&](QSizeF size) {
        return anchors.resolve(rect().size(), [size](qreal) { return size; });
    };
    place(m_card, placeFor(m_card.fitInto(placeFor(rect().size()).size())));
}

void Dialog::showOpenness()
{
    const qreal rise = style("dialog/backdrop").padding.bottom();
    m_card.setPose({.offset = {0, (1 - openness()) * rise}, .opacity = openness()});
}

Semantics Dialog::describe() const
{
    Semantics meaning{QAccessible::Dialog, m_title.toString()};
    meaning.state.modal = true;
    return meaning;
}

} // namespace tactus
