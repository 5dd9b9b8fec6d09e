#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/forms/form_row.h>

namespace tactus {

/// A column of inputs, each with a caption, a hint and an error. It knows whether all of them are
/// valid, and leads the keyboard's Next key from one to the next. Hidden and disabled rows are
/// skipped. Put a long form in a ScrollView. Other nodes, such as headings, are added with `add`.
class TACTUS_EXPORT Form : public Column {
    Q_OBJECT
    Q_PROPERTY(bool valid READ isValid NOTIFY validChanged)

public:
    Form();
    ~Form() override;

    /// Makes a `T` from `arguments`, appends a row around it, and returns the `T`.
    template <std::derived_from<Node> T, typename... Arguments>
    T &addRow(const RowSpec &spec, Arguments &&...arguments)
    {
        T *input = new T(std::forward<Arguments>(arguments)...);
        appendRow(spec, std::unique_ptr<Node>(input));
        return *input;
    }

    template <std::derived_from<Node> T, typename... Arguments>
    T &addRow(const Text &caption, Arguments &&...arguments)
    {
        return addRow<T>(RowSpec{caption}, std::forward<Arguments>(arguments)...);
    }

    /// Returns the row of an input that `addRow` returned. Any other node ends the program.
    FormRow &rowOf(const Node &input) const;
    /// Returns all rows in order, including those that you have moved into containers in the form.
    std::vector<FormRow *> rows() const;

    /// Whether no row has a problem, shown or not. A binding that calls this follows it.
    bool isValid() const;
    /// Finishes any entry, shows every error, and moves to the first one. Returns `isValid()`.
    bool validate();
    /// Calls `validate()`, and emits `submitted` if the form is valid. Enter in the last row does
    /// the same.
    void submit();
    /// Drops unfinished numbers and ranges, and hides the errors of empty rows again. Call it after
    /// you have cleared the inputs for the next user.
    void reset();

signals:
    void validChanged(bool isValid);
    void submitted();

private:
    friend class FormRow;

    void appendRow(const RowSpec &spec, std::unique_ptr<Node> input);
    /// Returns the control that Next goes to from `input` in `row`, with its own row. Both are null
    /// after the last one.
    std::pair<FormRow *, Node *> stopAfter(const FormRow &row, const Node &input) const;
    void moveOnFrom(const FormRow &row, const Node &input);
    /// Scrolls to `row`, and selects `stop` unless that is null.
    static void goTo(const FormRow &row, Node *stop);
    /// A quicker `isValid()` for `validChanged`. It trusts the rows that were valid when they were
    /// last checked, except when the form is about to become valid.
    bool isStillValid() const;
    void reportValid(bool valid);

    std::unique_ptr<Revision> m_values; // Advances when any input changes.
    std::unique_ptr<Revision> m_rows; // Advances when a row's rules or its validity change.
    bool m_wasValid = true;
};

} // namespace tactus
