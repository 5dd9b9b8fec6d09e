// This file lays out and paints a text field.
#include <tactus/widgets/text_entry/text_field.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/text_entry/input_mask.h>
#include <tactus/widgets/text_entry/text_lines.h>

namespace tactus {
namespace {

constexpr qreal kPreferredEms = 14;
constexpr QChar kBullet(0x2022);

} // namespace

QString TextField::dots() const
{
    return {m_model.stops().size() - 1, kBullet};
}

int TextField::toShown(int position) const
{
    return showsDots() ? int(m_model.stops().indexOf(position)) : position;
}

const TextLines &TextField::lines() const
{
    QString shown = showsDots() ? dots() : text();
    if (!m_preedit.isEmpty())
        shown.insert(toShown(caret()),
                     showsDots() ? QString(m_preedit.size(), kBullet) : m_preedit);
    // A number such as +44 20 7946 reads from the left in every language.
    const bool isProse = m_purpose == Purpose::Text && mask().isEmpty();
    // Before the first layout there is no width to wrap to, and a line ends only with a paragraph.
    constexpr qreal kVeryWide = 1e6;
    const qreal width = !m_model.isMultiline() ? kUnbounded
        : rect().isEmpty()                     ? kVeryWide
                                               : std::max(1.0, textArea().width());
    const TextStyle &letters = style(face()).text;
    m_lines->set(
        shown,
        {letters.font, letters.lineHeight, width, isProse ? layoutDirection() : Qt::LeftToRight});
    return *m_lines;
}

TextLayout TextField::guideLayout() const
{
    return style(face()).text.layOut(m_isEditing ? m_model.guide() : QString());
}

int TextField::positionAt(QPointF scenePoint) const
{
    const int shown = lines().positionAt(mapFromScene(scenePoint) - textOrigin());
    return showsDots() ? m_model.stops().value(shown, int(text().size())) : shown;
}

qreal TextField::leadingWidth() const
{
    const Style &resting = style(face());
    return m_icon.isEmpty() ? 0 : resting.iconSize + resting.gap;
}

qreal TextField::trailingWidth() const
{
    const Style &resting = style(face());
    const QString suffix = wordsOf(m_suffix);
    const qreal words = style("field/placeholder").text.layOut(suffix).size().width();
    return (suffix.isEmpty() ? 0 : resting.gap + std::ceil(words))
        + (m_trailingIcon.isEmpty() ? 0 : resting.gap + resting.iconSize) + eyeWidth();
}

qreal TextField::eyeWidth() const
{
    return m_eye ? m_eye->preferredSize().width() - style(face()).padding.right() : 0;
}

qreal TextField::widthBesideText() const
{
    const QMarginsF &rim = style(face()).padding;
    return rim.left() + leadingWidth() + trailingWidth() + rim.right();
}

QRectF TextField::textArea() const
{
    const QRectF content = rect().marginsRemoved(style(face()).padding);
    return mirrored(content.adjusted(leadingWidth(), 0, -trailingWidth(), 0));
}

qreal TextField::firstLineTop() const
{
    const Style &resting = style(face());
    const qreal pitch = resting.text.linePitch();
    if (m_model.isMultiline())
        return (resting.sizeFor(QSizeF(0, pitch)).height() - pitch) / 2;
    return textArea().center().y() - pitch / 2;
}

QPointF TextField::textOrigin() const
{
    return {textArea().left() + m_textShift, firstLineTop()};
}

QPointF TextField::caretInText() const
{
    // In an empty mask, the caret waits after a fixed start such as "+44 ".
    if (text().isEmpty() && m_preedit.isEmpty() && !m_model.guide().isEmpty())
        return {guideLayout().caretX(int(m_model.guide().indexOf(InputMask::kGap))), 0};
    return lines().pointOf(toShown(caret()) + m_preeditCaret);
}

QRectF TextField::caretRect() const
{
    const qreal width = style("field/caret").minSize.width();
    const QPointF top = textOrigin() + caretInText();
    return {top.x() - width / 2, top.y(), width, style(face()).text.linePitch()};
}

void TextField::scrollToCaret()
{
    const TextLayout layout = lines().line(0).layout;
    const qreal room = std::max<qreal>(0, textArea().width());
    const qreal spare = room - layout.size().width() - guideLayout().size().width();
    if (spare >= 0) {
        m_textShift = layoutDirection() == Qt::RightToLeft ? spare : 0;
    } else if (m_isEditing) {
        const qreal x = caretInText().x();
        m_textShift = std::clamp(std::clamp(m_textShift + x, 0.0, room) - x, spare, 0.0);
    } else {
        m_textShift = layout.text().isRightToLeft() ? spare : 0;
    }
}

void TextField::arrange()
{
    Selectable::arrange();
    if (m_eye) {
        const qreal width = m_eye->preferredSize().width();
        place(*m_eye, {rect().width() - width, 0, width, rect().height()});
    }
    scrollToCaret();
}

QSizeF TextField::measure(qreal maxWidth) const
{
    const Style &resting = style(face());
    const qreal words = std::max(kPreferredEms * resting.text.font.spec().size,
                                 resting.text.layOut(m_placeholder.toString()).size().width());
    const qreal width = leadingWidth() + std::ceil(words) + trailingWidth();
    return resting.sizeFor(QSizeF(width, resting.text.linePitch()))
        .boundedTo({maxWidth, kUnbounded});
}

void TextField::paint(Painter &painter) const
{
    const Style current = look(face());
    const Style hint = look("field/placeholder");
    painter.box(rect(), current);
    if (m_isInvalid)
        painter.box(rect(), look("field/invalid"));

    QRectF row = rect().marginsRemoved(current.padding);
    if (m_model.isMultiline()) {
        row.setTop(0);
        row.setHeight(2 * firstLineTop() + current.text.linePitch());
    }
    // An invalid field also changes its icon, for people who cannot tell the colours apart.
    painter.icon(mirrored({row.topLeft(), QSizeF(current.iconSize, row.height())}),
                 m_isInvalid && !m_icon.isEmpty() ? QStringLiteral("error") : m_icon,
                 look(m_isInvalid ? "field/invalid" : "field/icon").text.color);
    if (text().isEmpty() && m_preedit.isEmpty() && guideLayout().text().isEmpty()) {
        painter.text(mirrored(row.adjusted(leadingWidth(), 0, -trailingWidth(), 0)),
                     m_placeholder.toString(), hint.text);
    }
    row.setLeft(row.right() - trailingWidth() + current.gap);
    row.setRight(row.right() - eyeWidth());
    painter.text(mirrored(row), m_suffix.toString(), hint.text);
    row.setLeft(row.right() - current.iconSize);
    painter.icon(mirrored(row), m_trailingIcon, look("field/icon").text.color);

    paintText(painter, current, hint.text.color);
}

void TextField::paintText(Painter &painter, const Style &current, QRgb guideColor) const
{
    const QRectF area = textArea();
    const qreal rim = m_model.isMultiline() ? style(face()).padding.top() / 2 : 0;
    const QRectF window(area.left() - 1, rim, area.width() + 2, rect().height() - 2 * rim);
    const QPointF origin = textOrigin();
    const TextLines &shown = lines();
    const Style &selection = style("field/selection");
    const Style &caretStyle = style("field/caret");
    const int position = toShown(caret());
    const int anchor = m_isEditing ? toShown(m_model.anchor()) : position;

    const int last = shown.indexAt(window.bottom() - origin.y());
    for (int index = shown.indexAt(window.top() - origin.y()); index <= last; ++index) {
        const TextLines::Line line = shown.line(index);
        const QPointF corner = origin + line.origin;
        painter.setClip(window);
        painter.text(corner, line.layout, current.text.color);
        if (const TextLayout guide = guideLayout(); !guide.text().isEmpty())
            painter.text(corner + QPointF(line.layout.size().width(), 0), guide, guideColor);
        for (QRectF span : line.rectsOf(position, position + int(m_preedit.size()))) {
            span.setTop(span.bottom() - caretStyle.minSize.width());
            painter.box(span.translated(origin), caretStyle);
        }
        for (const QRectF &span : line.rectsOf(anchor, position)) {
            painter.setClip(span.translated(origin) & window);
            painter.box(span.translated(origin), selection);
            painter.text(corner, line.layout, selection.text.color);
        }
    }
    painter.setClip(window.adjusted(-caretStyle.minSize.width(), 0, caretStyle.minSize.width(), 0));
    if (m_caretIsLit && !m_model.hasSelection())
        painter.box(caretRect(), caretStyle);
    painter.setClip({});
}

} // namespace tactus
