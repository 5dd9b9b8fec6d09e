// This file holds a wheel's items, motion and painting. Input is in wheel_picker_input.cpp.
#include <tactus/widgets/forms/wheel_picker.h>

#include <tactus/widgets/forms/node_locale.h>

namespace tactus {
namespace {

constexpr int kUsualRows = 5;
constexpr int kFewestRows = 3;
/// A wheel that wraps repeats its items this often, and returns to the middle lap when at rest.
constexpr int kLaps = 2001;
/// The width comes from this many items at each end, so that a long wheel is measured quickly.
constexpr int kMeasuredItems = 30;

} // namespace

WheelPicker::WheelPicker(std::vector<Text> items) : WheelPicker(0, {})
{
    setItems(std::move(items));
}

WheelPicker::WheelPicker(int count, ItemText itemText)
    : Selectable("wheel"),
      ClickHandler(this),
      DragHandler(this),
      ScrollHandler(this),
      KeyHandler(this)
{
    setItems(count, std::move(itemText));
    connect(this, &Selectable::stateChanged, this, [this](State state) {
        if (state == State::Disabled)
            showCurrent();
    });
}

void WheelPicker::setItems(std::vector<Text> items)
{
    const auto count = int(items.size());
    setItems(count, [all = std::move(items)](int index) { return all[size_t(index)].toString(); });
}

void WheelPicker::setItems(int count, ItemText itemText)
{
    if (!checkThread())
        return;
    const LimitChange change(*this);
    m_itemText = std::move(itemText);
    m_count = m_itemText ? std::max(0, count) : 0;
    const int before = std::exchange(m_current, std::min(std::max(0, m_current), m_count - 1));
    showCurrent();
    relayout();
    if (m_current != before)
        TACTUS_EMIT(currentIndexChanged(m_current));
}

void WheelPicker::setWraps(bool wraps)
{
    if (assign(m_wraps, wraps))
        showCurrent();
}

void WheelPicker::setCurrentIndex(int index)
{
    if (!assign(m_current, std::min(std::max(0, index), m_count - 1)))
        return;
    if (!m_dragger)
        showCurrent();
    TACTUS_EMIT(currentIndexChanged(m_current));
}

void WheelPicker::bindCurrentIndex(Source<int> source)
{
    bindInput(&WheelPicker::setCurrentIndex, std::move(source), &WheelPicker::currentIndex,
              &WheelPicker::currentIndexChanged);
}

QString WheelPicker::currentText() const
{
    const Language::Scope speaking(languageOf(*this));
    return m_current < 0 ? QString() : m_itemText(m_current);
}

qint64 WheelPicker::rowCount() const
{
    return qint64(m_count) * (m_wraps && m_count > 1 ? kLaps : 1);
}

qint64 WheelPicker::rowAt(qreal position) const
{
    return qRound64(m_axis.bounded(position) / m_pitch);
}

qreal WheelPicker::rowHeight() const
{
    const Style &item = style("wheel/item");
    return std::max(1.0, item.sizeFor(QSizeF(0, item.text.linePitch())).height());
}

void WheelPicker::showCurrent()
{
    m_frames.stop();
    m_dragger.reset();
    m_isUndecided = false;
    const qreal view = kFewestRows * m_pitch;
    m_axis.setLengths(view, view + qreal(rowCount() - 1) * m_pitch);
    m_axis.jumpTo((qreal(rowCount() - m_count) / 2 + m_current) * m_pitch);
    repaint();
}

void WheelPicker::animate()
{
    repaint();
    if (!m_axis.isMoving()) {
        finishTurning();
        return;
    }
    m_frames.startFrames([this, last = std::make_shared<Duration>()] {
        const Duration now = m_frames.elapsed();
        m_axis.advance(now - std::exchange(*last, now));
        repaint();
        if (!m_axis.isMoving())
            finishTurning();
    });
}

void WheelPicker::finishTurning()
{
    const CallScope scope;
    if (!checkThread())
        return;
    if (m_isUndecided && canAct())
        choose();
    showCurrent();
}

void WheelPicker::choose()
{
    m_isUndecided = false;
    if (m_count == 0 || !assign(m_current, int(rowAt(m_axis.destination()) % m_count)))
        return;
    const int index = m_current;
    TACTUS_EMIT(currentIndexChanged(index));
    TACTUS_EMIT(chosen(index));
}

void WheelPicker::onDeactivated()
{
    Selectable::onDeactivated();
    showCurrent();
}

QSizeF WheelPicker::measure(qreal maxWidth) const
{
    const Style &item = style("wheel/item", {.checked = true});
    qreal width = 0;
    for (int index = 0; index < std::min(m_count, 2 * kMeasuredItems); ++index) {
        const int sample = index % 2 == 0 ? index / 2 : m_count - 1 - index / 2;
        width = std::max(width, item.sizeFor(m_itemText(sample)).width());
    }
    return {std::min(width, maxWidth), kUsualRows * rowHeight()};
}

qreal WheelPicker::measureSlack(qreal) const
{
    return (kUsualRows - kFewestRows) * rowHeight();
}

void WheelPicker::arrange()
{
    Selectable::arrange();
    m_axis.setSpringTime(style("wheel/item").transition);
    if (assign(m_pitch, rowHeight()))
        showCurrent();
}

void WheelPicker::paint(Painter &painter) const
{
    painter.box(rect(), look(face()));
    const QRectF middle = centeredIn(rect(), {rect().width(), std::min(m_pitch, rect().height())});
    painter.box(middle, look("wheel/marker"));

    // Only whole rows show while the wheel is at rest.
    const auto reach = qint64(std::max(0.0, rect().height() / m_pitch - 1) / 2 + 0.01);
    const qreal margin = qreal(reach) * m_pitch;
    const QRectF window = middle.adjusted(0, -margin, 0, margin);
    painter.setClip(window);
    const State state = isInteractable() ? State::Normal : State::Disabled;
    const qint64 nearest = rowAt(m_axis.position());
    const qint64 end = std::min(rowCount(), nearest + reach + 2);
    for (qint64 row = std::max<qint64>(0, nearest - reach - 1); row < end; ++row) {
        const QRectF cell = middle.translated(0, qreal(row) * m_pitch - m_axis.position());
        if (cell.intersects(window))
            painter.text(cell, m_itemText(int(row % m_count)),
                         style("wheel/item", {state, row == nearest}));
    }
    painter.setClip({});
}

Semantics WheelPicker::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::SpinBox;
    meaning.value = currentText();
    if (m_count > 0)
        meaning.range = {qreal(m_current), 0, qreal(m_count - 1), 1};
    return meaning;
}

} // namespace tactus
