#include <tactus/svg/svg_element.h>

#include <tactus/svg/svg_view.h>
#include <tactus/widgets/instruments/status.h>

namespace tactus {

class SvgElement::Target : public Button {
public:
    explicit Target(const SvgElement &element) : Button({}, "svg/target"), m_element(element) { }

private:
    bool isHitAt(QPointF local) const override
    {
        return m_element.m_view.targetAt(local + geometry().topLeft()
                                         + m_element.geometry().topLeft())
            == &m_element;
    }

    Semantics describe() const override
    {
        Semantics meaning = Button::describe();
        meaning.name = m_element.semantics().name;
        meaning.value = m_element.description();
        return meaning;
    }

    const SvgElement &m_element;
};

SvgElement::SvgElement(SvgView &view, const QString &id) : m_view(view), m_id(id)
{
    setObjectName(id);
    connect(this, &Node::visibleChanged, this, &SvgElement::requestRestyle);
    connect(this, &Node::groupChanged, this, &SvgElement::requestRestyle);
    connect(this, &Node::variantChanged, this, &SvgElement::requestRestyle);
}

void SvgElement::setFill(const QColor &color)
{
    if (assign(m_fill, color))
        onLookChanged();
}

void SvgElement::setStroke(const QColor &color)
{
    if (assign(m_stroke, color))
        onLookChanged();
}

void SvgElement::setText(const Text &text)
{
    if (assign(m_text, text))
        onLookChanged();
}

void SvgElement::bindVariant(Source<QString> source)
{
    bindSetter<SvgElement, const QString &>(&SvgElement::setVariant, std::move(source),
                                            &SvgElement::setStaleSource<1>);
}

void SvgElement::bindText(Source<QString> source)
{
    bindSetter(&SvgElement::setBoundText, std::move(source), &SvgElement::setStaleSource<2>);
}

void SvgElement::bindFill(Source<QColor> source)
{
    bindSetter(&SvgElement::setFill, std::move(source), &SvgElement::setStaleSource<3>);
}

Button &SvgElement::button()
{
    if (!m_button) {
        m_button = &addPart<Target>({.geometry = QRectF()}, *this);
        requestRestyle();
    }
    return *m_button;
}

void SvgElement::requestRestyle()
{
    m_needsRestyle = true;
    m_view.scheduleRestyle();
}

void SvgElement::onLookChanged()
{
    requestRestyle();
    TACTUS_EMIT(lookChanged());
}

void SvgElement::cover(const QRectF &bounds, bool isDrawn)
{
    const bool hasChanged = std::exchange(m_isDrawn, isDrawn) != isDrawn || bounds != geometry();
    setGeometry(bounds);
    if (hasChanged || m_needsRestyle)
        repaint();
    if (m_button) {
        const Style &look = styleSheet().style("svg/target");
        m_button->setGeometry(centeredIn({{}, bounds.size()}, look.sizeFor(bounds.size())));
        const qreal reach = m_view.fingerReach();
        m_button->setHitPadding({reach, reach, reach, reach});
        if (m_needsRestyle)
            m_button->repaint(); // This tells assistive technology about the new status.
        m_button->setVisible(isDrawn);
    }
}

QString SvgElement::shownStatus() const
{
    return isStale() ? status::kStale : variant();
}

void SvgElement::paintOverlay(Painter &painter) const
{
    const QString shown = shownStatus();
    const QString icon = status::iconOf(shown);
    if (!m_isDrawn || icon.isEmpty())
        return;
    const Style &badge = styleSheet().style("svg/badge");
    const Style &colors = status::styleOf(*this, shown);
    const QSizeF size = badge.sizeFor(QSizeF(badge.iconSize, badge.iconSize));
    // The badge sits on the top right corner, but beside text, and never outside the view.
    const QRectF view = m_view.rect().translated(-geometry().topLeft());
    const qreal left = rect().right() - (m_text ? 0 : size.width() / 2);
    const QRectF box(
        {std::min(left, view.right() - size.width()), std::max(-size.height() / 2, view.top())},
        size);
    BoxStyle disc = badge.box;
    disc.fill = colors.box.fill;
    if (qAlpha(colors.box.border) > 0)
        disc.border = colors.box.border;
    painter.box(box, disc);
    painter.icon(box.marginsRemoved(badge.padding), icon, colors.text.color);
}

QString SvgElement::description() const
{
    // Nothing else tells a listener that an element is in a variant that has no spoken name.
    const QString words = status::described(text(), shownStatus());
    return words.isEmpty() ? shownStatus() : words;
}

Semantics SvgElement::describe() const
{
    const QString value = description();
    const bool speaks = m_isDrawn && !m_button && !value.isEmpty();
    return {speaks ? QAccessible::Indicator : QAccessible::NoRole,
            m_title.isEmpty() ? m_id : m_title, value};
}

} // namespace tactus
