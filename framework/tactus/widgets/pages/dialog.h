#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/pages/modal.h>

namespace tactus {

class DialogCard;

/// A modal card that dims the page and shows a title, any content, and answer buttons. Content that
/// is too tall scrolls, but a keypad is made to fit, if need be with the buttons beside it. A
/// dialog is answered at most once, and never after its owner has been hidden or removed.
class TACTUS_EXPORT Dialog : public Modal {
    Q_OBJECT

public:
    struct Answer {
        Text text;
        std::function<void()> action{}; ///< This runs once the dialog has started to close.
        QString variant{}; ///< The button's variant, such as "primary" or "danger".
    };

    /// Opens an empty dialog. Fill it through `content()` and `addAnswer()`.
    static Dialog &open(Node &owner, const Text &title);
    static Dialog &ask(Node &owner, const Text &title, const Text &text,
                       const std::vector<Answer> &answers);
    /// Opens a dialog that shows a message and an OK button.
    static Dialog &tell(Node &owner, const Text &title, const Text &text);

    /// This is for `Overlay::create` and for subclasses. Applications call `open`, `ask` or `tell`.
    explicit Dialog(const Text &title);

    Column &content() const;
    /// Adds a button below the content. Answers are numbered from 0.
    Button &addAnswer(const Answer &answer);
    /// Answers the dialog as if button `index` had been clicked. An invalid index is only logged.
    void answer(int index);

signals:
    /// Emitted after the answer's action has run.
    void answered(int index);

protected:
    /// Makes a dialog with a fixed `header`, instead of a title that scrolls with the content.
    Dialog(Text title, Part face, std::unique_ptr<Node> header);

    Node &card() const;
    void placeCard(const Anchors &anchors);
    /// Extends the card's background past `edge`, so that its rounded corners do not show there.
    void setOpenEdge(Qt::Edge edge);

    void arrange() override;
    void showOpenness() override;
    Semantics describe() const override;

private:
    Text m_title;
    DialogCard &m_card;
    std::vector<std::function<void()>> m_actions;
};

} // namespace tactus
