#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/frame_task.h>
#include <tactus/scene/node.h>

namespace tactus {

class Form;
class Revision;

/// Describes a row of a Form.
struct RowSpec {
    Text caption{}; ///< This is shown above the input, and is the input's accessible name.
    Text hint{}; ///< This is shown below the input while there is no error.
    bool isRequired = false;
};

/// One row of a Form: a caption, an input, and a hint or an error. `Form::rowOf` returns it.
///
/// A problem is shown as an error once the user has changed the input and finished with it, or has
/// tried to submit. It goes as soon as it is fixed, and no new one appears during typing. A value
/// that the program set shows its problem at once.
class TACTUS_EXPORT FormRow : public Node {
    Q_OBJECT
    Q_PROPERTY(QString error READ error NOTIFY errorChanged)

public:
    /// Returns a message that tells the user what to change, or an empty string if all is well.
    using Check = std::function<QString()>;

    ~FormRow() override;

    /// Returns null if the input has been removed.
    Node *input() const { return m_input; }
    void setCaption(const Text &caption);
    void setHint(const Text &hint);
    bool isRequired() const { return m_spec.isRequired; }
    void setRequired(bool required);
    void bindRequired(Source<bool> source);

    /// Adds a check, which may read any input of the form and any property. Checks run in order,
    /// after the input's own. They also run for an empty input, unless the row is required.
    void addCheck(Check check);
    /// Shows an error that was found elsewhere, such as by a server. The row is invalid until the
    /// user changes the input, or until you pass an empty text.
    void setError(const Text &error);

    /// Returns what is wrong, even if it is not shown yet. A hidden or disabled row has no problem.
    QString problem() const;
    /// Returns the error that is shown.
    const QString &error() const { return m_error; }

signals:
    void errorChanged();

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    Semantics describe() const override;
    void onActivated() override { noteWhetherInUse(); }
    void onDeactivated() override { noteWhetherInUse(); }
    void onContextChanged() override { noteWhetherInUse(); }

private slots:
    void onInputChanged();
    void onInputEdited();

private:
    friend class Form;
    class Message;

    FormRow(Form &form, RowSpec spec, std::unique_ptr<Node> input);

    /// Connects to the input and to its children. Returns whether any of them is new.
    bool followInputs();
    /// Whether the row is neither hidden nor disabled.
    bool isInUse() const;
    void noteWhetherInUse();
    /// Works out the error now, and again whenever anything that it depends on changes.
    void followProblem();
    /// Makes the binding that is running depend on the inputs that `problem()` can read.
    void followValues() const;
    void noteValid(bool valid);
    void showProblem(const QString &problem);
    void reveal();
    void onEditingChanged(bool isEditing);
    void onSubmitted();
    /// Scrolls the caption and the message into view too, if the keyboard leaves room for them.
    void keepInView();
    QString captionText() const;
    qreal captionHeight(qreal width) const;

    QPointer<Form> m_form;
    std::unique_ptr<Revision> m_value; // Advances when this row's input changes.
    RowSpec m_spec;
    QPointer<Node> m_input;
    Message &m_message;
    std::vector<Check> m_checks;
    Text m_outsideError;
    QString m_error;
    FrameTask m_scrolling{*this, Phase::AfterLayout};
    bool m_isTouched = false; // The user has changed the input, or has tried to submit.
    bool m_wasInUse = true;
    bool m_wasValid = true;
};

} // namespace tactus
