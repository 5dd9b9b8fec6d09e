#include <tactus/widgets/forms/form_row.h>

#include <tactus/core/revision.h>
#include <tactus/events/event_system.h>
#include <tactus/widgets/forms/form.h>
#include <tactus/widgets/forms/input_facts.h>
#include <tactus/widgets/forms/node_locale.h>
#include <tactus/widgets/forms/wheel_picker.h>
#include <tactus/widgets/pages/popup_field.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_field.h>
#include <tactus/widgets/toggle.h>

namespace tactus {

/// The hint or the error. It keeps its room while it is empty, so that an error that appears does
/// not move the control that the user is about to tap.
class FormRow::Message : public Node {
public:
    explicit Message(const FormRow &row) : m_row(row) { }

    /// Shows the row's error. One that needs more lines gets them once every finger has lifted.
    void refresh()
    {
        repaint();
        const EventSystem *events = EventSystem::of(*this);
        if (events && events->activeModule()
            && std::ranges::any_of(events->activeModule()->pointers(), &Pointer::isPressed)) {
            connect(events, &EventSystem::pressEnded, this, &Message::refreshSoon,
                    Qt::UniqueConnection);
        } else if (assign(m_measuredError, m_row.m_error)) {
            relayout();
        }
    }

private:
    void refreshSoon()
    {
        if (m_measuredError != m_row.m_error)
            m_refresh.schedule([this] { refresh(); });
    }

    QSizeF measure(qreal maxWidth) const override
    {
        const Style &error = style("form/error");
        const qreal mark = error.iconSize + error.gap;
        const QSizeF hint = style("form/hint").sizeFor(m_row.m_spec.hint.toString(), maxWidth);
        const QSizeF words = error.sizeFor(m_measuredError, std::max(0.0, maxWidth - mark));
        const QSizeF line = error.sizeFor(QSizeF(0, error.text.linePitch()));
        return {hint.width(), std::max({hint.height(), words.height(), line.height()})};
    }

    void paint(Painter &painter) const override
    {
        const bool isError = !m_row.m_error.isEmpty();
        const Style &look = style(isError ? "form/error" : "form/hint");
        const QString words = isError ? m_row.m_error : m_row.m_spec.hint.toString();
        QRectF area = rect();
        if (isError) {
            painter.icon(mirrored({0, look.padding.top(), look.iconSize, look.text.linePitch()}),
                         "error", look.text.color);
            area.setLeft(look.iconSize + look.gap);
        }
        area.setHeight(std::min(area.height(), look.sizeFor(words, area.width()).height()));
        painter.text(mirrored(area), words, look);
    }

    Semantics describe() const override
    {
        if (!m_row.m_error.isEmpty())
            return {QAccessible::AlertMessage, m_row.m_error};
        const QString hint = m_row.m_spec.hint.toString();
        return {hint.isEmpty() ? QAccessible::NoRole : QAccessible::StaticText, hint};
    }

    const FormRow &m_row;
    QString m_measuredError;
    FrameTask m_refresh{*this, Phase::AfterInput};
};

FormRow::FormRow(Form &form, RowSpec spec, std::unique_ptr<Node> input)
    : m_form(&form),
      m_value(std::make_unique<Revision>()),
      m_spec(std::move(spec)),
      m_input(&keepAsPart(adopt(std::move(input)))),
      m_message(addPart<Message>({}, *this))
{
    if (m_input->sizing().align == Align::Center)
        m_input->setAlign(Align::Start);
    setCaption(m_spec.caption);
    followInputs();
    connect(m_input, &Node::visibleChanged, this, &Node::setVisible);
    connect(m_input, &Node::groupChanged, this, &FormRow::noteWhetherInUse);
    connect(this, &Node::visibleChanged, this, &FormRow::noteWhetherInUse);
}

FormRow::~FormRow() = default;

bool FormRow::followInputs()
{
    if (!followInput(*m_input, *this, "onInputChanged()", "onInputEdited()"))
        return false;
    constexpr auto kOnce = Qt::UniqueConnection;
    for (const TextField *field : inputsIn<TextField>(*m_input)) {
        connect(field, &TextField::submitRefused, this, &FormRow::reveal, kOnce);
        connect(field, &TextField::submitted, this, &FormRow::onSubmitted, kOnce);
        connect(field, &TextField::editingChanged, this, &FormRow::onEditingChanged, kOnce);
    }
    // A wheel uses Up and Down itself, so Enter is how a keypad without Tab leaves it.
    for (const WheelPicker *wheel : inputsIn<WheelPicker>(*m_input))
        connect(wheel, &WheelPicker::submitted, this, &FormRow::onSubmitted, kOnce);
    return true;
}

void FormRow::onSubmitted()
{
    if (const auto *input = qobject_cast<Node *>(sender()); input && m_form)
        m_form->moveOnFrom(*this, *input);
}

void FormRow::onEditingChanged(bool isEditing)
{
    auto *field = qobject_cast<TextField *>(sender());
    if (!isEditing || !field || !m_form || !scene())
        return;
    const bool isLast = !m_form->stopAfter(*this, *field).second;
    field->setEnterKey(isLast ? Qt::EnterKeyDone : Qt::EnterKeyNext);
    connect(&OnScreenKeyboard::of(*scene()), &OnScreenKeyboard::openChanged, this,
            &FormRow::keepInView, Qt::UniqueConnection);
}

void FormRow::keepInView()
{
    m_scrolling.schedule([this] {
        Scroller *scroller = Scroller::around(*this);
        if (m_input && isBeingEdited(*m_input) && scroller
            && rect().height() <= scroller->rect().height())
            scroller->ensureVisible(*this);
    });
}

void FormRow::setCaption(const Text &caption)
{
    assign(m_spec.caption, caption);
    // A check box has words of its own, which say more than the caption does.
    const auto *toggle = qobject_cast<Toggle *>(m_input);
    if (m_input && caption != Text() && !(toggle && !toggle->text().isEmpty()))
        m_input->setAccessibleName(caption);
    relayout();
}

void FormRow::setHint(const Text &hint)
{
    if (assign(m_spec.hint, hint))
        m_message.relayout();
}

void FormRow::setRequired(bool required)
{
    if (!assign(m_spec.isRequired, required))
        return;
    relayout();
    followProblem();
}

void FormRow::bindRequired(Source<bool> source)
{
    bindSetter(&FormRow::setRequired, std::move(source));
}

void FormRow::addCheck(Check check)
{
    if (!checkThread() || !check)
        return;
    m_checks.push_back(std::move(check));
    followProblem();
}

void FormRow::setError(const Text &error)
{
    if (!assign(m_outsideError, error))
        return;
    if (error == Text())
        followProblem();
    else
        reveal();
}

bool FormRow::isInUse() const
{
    if (!m_form || !m_input || (m_form->isActive() && !isActive()))
        return false;
    for (const Node *node = m_input; node != m_form; node = node->parentNode()) {
        if (!node || !node->isVisible())
            return false;
    }
    // Disabling the whole form, as while it is being sent, must not make it valid.
    const auto *control = qobject_cast<Selectable *>(m_input);
    return !m_form->groupsAllow(&Group::interactable) ? m_wasInUse
        : control                                     ? control->isInteractable()
                                                      : m_input->groupsAllow(&Group::interactable);
}

void FormRow::noteWhetherInUse()
{
    if (assign(m_wasInUse, isInUse()))
        followProblem();
}

QString FormRow::problem() const
{
    if (!isInUse())
        return {};
    const Language::Scope speaking(languageOf(*this));
    if (isRequired() && isBlankInput(*m_input))
        return tr("This is required.");
    QString problem = problemOfInput(*m_input);
    for (size_t index = 0; index < m_checks.size() && problem.isEmpty(); ++index) {
        bool hasRun = false;
        callGuarded("A form's check", [&] {
            problem = Check(m_checks[index])();
            hasRun = true;
        });
        if (!hasRun)
            return Form::tr("Check this entry.");
    }
    return problem.isEmpty() ? m_outsideError.toString() : problem;
}

void FormRow::onInputChanged()
{
    m_wasInUse = isInUse();
    const CallScope scope;
    m_value->advance();
    if (m_form)
        m_form->m_values->advance();
}

void FormRow::onInputEdited()
{
    m_isTouched = true;
    m_outsideError = {};
    onInputChanged();
}

void FormRow::followProblem()
{
    if (!m_form)
        return;
    const CallScope scope;
    bindSetter(&FormRow::showProblem, [this] {
        followValues();
        return m_isTouched || (m_input && !isBlankInput(*m_input)) ? problem() : QString();
    });
    bindSetter(&FormRow::noteValid, [this] {
        followValues();
        return problem().isEmpty();
    });
    m_form->m_rows->advance();
}

void FormRow::followValues() const
{
    // A check may read any input of the form. A row without checks reads only its own.
    (m_form && !m_checks.empty() ? m_form->m_values : m_value)->follow();
}

void FormRow::noteValid(bool valid)
{
    if (assign(m_wasValid, valid) && m_form)
        m_form->m_rows->advance();
}

void FormRow::reveal()
{
    const CallScope scope;
    m_isTouched = true;
    const bool differs = assign(m_error, problem());
    m_message.refresh();
    keepInView();
    followProblem();
    if (differs)
        TACTUS_EMIT(errorChanged());
}

void FormRow::showProblem(const QString &problem)
{
    const bool isTyping = m_input && isBeingEdited(*m_input);
    const bool differs = assign(m_error, isTyping && problem != m_error ? QString() : problem);
    if (auto *field = qobject_cast<TextField *>(m_input))
        field->setInvalid(!m_error.isEmpty());
    else if (auto *picker = qobject_cast<PopupField *>(m_input))
        picker->setInvalid(!m_error.isEmpty());
    if (differs) {
        m_message.refresh();
        TACTUS_EMIT(errorChanged());
    }
}

QString FormRow::captionText() const
{
    const QString caption = m_spec.caption.toString();
    return isRequired() && !caption.isEmpty() ? caption + QStringLiteral("\u00a0*") : caption;
}

qreal FormRow::captionHeight(qreal width) const
{
    const QString caption = captionText();
    return caption.isEmpty() ? 0 : style("form/caption").sizeFor(caption, width).height();
}

QSizeF FormRow::measure(qreal maxWidth) const
{
    const QSizeF input = m_input ? m_input->preferredSize(maxWidth) : QSizeF(0, 0);
    const qreal width = std::max({input.width(), m_message.preferredSize(maxWidth).width(),
                                  style("form/caption").sizeFor(captionText(), maxWidth).width()});
    return {width,
            captionHeight(maxWidth) + input.height() + m_message.preferredSize(maxWidth).height()};
}

void FormRow::arrange()
{
    if (!m_input)
        return;
    // A container, such as a column of radio buttons, gets its children after it joins the row.
    if (!m_input->childNodes().empty() && followInputs())
        onInputChanged();
    const qreal width = rect().width();
    const QRectF cell(0, captionHeight(width), width, m_input->preferredSize(width).height());
    placeIn(*m_input, cell, Qt::Horizontal);
    place(m_message, {0, cell.bottom(), width, m_message.preferredSize(width).height()});
}

void FormRow::paint(Painter &painter) const
{
    painter.text({0, 0, rect().width(), captionHeight(rect().width())}, captionText(),
                 style("form/caption"));
}

Semantics FormRow::describe() const
{
    const QString caption = m_spec.caption.toString();
    Semantics meaning{QAccessible::Grouping, caption, m_error};
    if (isRequired())
        meaning.name = caption.isEmpty() ? tr("Required") : tr("%1, required").arg(caption);
    meaning.state.invalid = !m_error.isEmpty();
    return meaning;
}

} // namespace tactus
