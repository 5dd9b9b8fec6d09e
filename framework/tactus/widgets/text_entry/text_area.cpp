#include <tactus/widgets/text_entry/text_area.h>

#include <tactus/events/event_trigger.h>
#include <tactus/scene/scene.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_lines.h>

namespace tactus {
namespace {

constexpr int kMostAreaLines = 1000;

} // namespace

TextArea::TextArea(Text placeholder)
    : TextField(std::move(placeholder)),
      m_view(addPart<ScrollView>()),
      m_extent(keepAsPart(m_view.setContent<Node>()))
{
    m_model.setMultiline(true);
    m_view.setIndicator(Scroller::Indicator::Always);
    connect(&m_view, &Scroller::offsetChanged, this, &Node::repaint);
    EventTrigger::of(m_extent)
        .on<EventType::Down>([this](PointerEvent &event) { onDown(event); })
        .on<EventType::Up>([this](PointerEvent &event) { onUp(event); });
    connect(this, &TextField::editingChanged, this, [this] {
        if (isEditing() && !std::exchange(m_watchesKeyboard, true)) {
            connect(&OnScreenKeyboard::of(*scene()), &OnScreenKeyboard::openChanged, this,
                    &Node::relayout);
        }
    });
}

void TextArea::setMinLines(int count)
{
    if (assign(m_minLines, std::clamp(count, 1, kMostAreaLines)))
        relayout();
}

void TextArea::setMaxLines(int count)
{
    if (assign(m_maxLines, std::clamp(count, 1, kMostAreaLines)))
        relayout();
}

int TextArea::lineCount() const
{
    return lines().count();
}

int TextArea::mostLinesShown() const
{
    const int wanted = std::max(m_minLines, m_maxLines);
    const QRectF keys = isEditing() ? OnScreenKeyboard::of(*scene()).coveredRect() : QRectF();
    if (keys.isEmpty())
        return wanted;
    const Style &resting = style(face());
    const qreal room = keys.top() - 2 * (resting.padding.top() + resting.padding.bottom());
    return int(std::clamp<qreal>(room / std::max(1.0, resting.text.linePitch()), 1, wanted));
}

QSizeF TextArea::measure(qreal maxWidth) const
{
    const TextStyle &letters = style(face()).text;
    const QSizeF oneLine = TextField::measure(maxWidth);
    const qreal width = std::isinf(maxWidth) ? oneLine.width() : maxWidth;
    const int most = mostLinesShown();
    const int needed = TextLines::countUpTo(
        most, text(), {letters.font, letters.lineHeight, std::max(1.0, width - widthBesideText())});
    const int shown = std::max(needed, std::min(m_minLines, most));
    return {oneLine.width(), std::ceil(oneLine.height() + (shown - 1) * letters.linePitch())};
}

void TextArea::arrange()
{
    const bool wasResized = m_view.geometry().size() != rect().size();
    place(m_view, rect());
    m_lineCount = lineCount();
    m_extent.setHeight(m_lineCount * lines().pitch() + 2 * firstLineTop());
    if (wasResized && isEditing())
        scrollToCaret();
}

QPointF TextArea::textOrigin() const
{
    return {textArea().left(), firstLineTop() - m_view.offset().y()};
}

void TextArea::scrollToCaret()
{
    if (!isActive() || rect().isEmpty()) {
        relayout();
    } else if (const int count = lineCount(); count != m_lineCount) {
        if (std::min(count, m_lineCount) < std::max(m_minLines, m_maxLines))
            relayout();
        else
            rearrange();
    }
    if (!isEditing())
        return;
    m_scroll.schedule([this] {
        const QRectF line = caretRect().adjusted(0, -firstLineTop(), 0, firstLineTop());
        const qreal distance = std::min(line.top(), std::max(0.0, line.bottom() - rect().height()));
        if (distance != 0)
            m_view.scrollTo(m_view.offset() + QPointF(0, distance));
    });
}

std::optional<int> TextArea::destinationOf(int key)
{
    const TextLines &shown = lines();
    const int index = shown.indexOf(caret());
    const int page = std::max(1, int(rect().height() / std::max(1.0, shown.pitch())) - 1);
    int step = 0;
    switch (key) {
    case Qt::Key_Home:
        return shown.startOf(index);
    case Qt::Key_End:
        return shown.endOf(index);
    case Qt::Key_Up:
    case Qt::Key_Down:
        step = key == Qt::Key_Up ? -1 : 1;
        break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        step = key == Qt::Key_PageUp ? -page : page;
        break;
    default:
        return std::nullopt;
    }
    const int target = std::clamp(index + step, 0, shown.count() - 1);
    if (target == index)
        return step < 0 ? 0 : int(text().size());
    const qreal x = m_column.first == caret() ? m_column.second : shown.pointOf(caret()).x();
    m_column = {shown.positionAt({x, (target + 0.5) * shown.pitch()}), x};
    return m_column.first;
}

void TextArea::onKey(KeyEvent &event)
{
    if (!isEditing() || event.modifiers & Qt::ControlModifier)
        return TextField::onKey(event);
    if (event.key >= Qt::Key_Home && event.key <= Qt::Key_PageDown)
        finishComposing();
    if (event.key == Qt::Key_Return || event.key == Qt::Key_Enter) {
        event.use();
        finishComposing();
        insert(QStringLiteral("\n"));
    } else if (const std::optional<int> position = destinationOf(event.key)) {
        event.used = moveCaret(event, [&](bool extends) {
            m_model.select(extends ? m_model.anchor() : *position, *position);
        });
    } else {
        TextField::onKey(event);
    }
}

} // namespace tactus
