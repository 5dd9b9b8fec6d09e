#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/pages/modal.h>

namespace tactus {

class DialogCard;

/// A card over the dimmed page, with a title, any content, and buttons that answer it. What is too
/// tall scrolls. It is answered once at most, and never after its owner has gone.
class TACTUS_EXPORT Dialog : public Modal {
    Q_OBJECT

public:
    struct Answer {
        Text text;
        std::function<void()> action{}; ///< Runs once the dialog has started to close.
        QString variant{}; ///< Of the button, such as "primary" or "danger".
    };

    /// An empty one, to be filled through `content()` and `addAnswer()`.
    static Dialog &open(Node &owner, const Text &title);
    static Dialog &ask(Node &owner, const Text &title, const Text &text,
                       const std::vector<Answer> &answers);
    /// With an OK button.
    static Dialog &tell(Node &owner, const Text &title, const Text &text);

    /// For `Overlay::create` and for subclasses.
    explicit Dialog(const Text &title);

    Column &content() const;
    /// Adds a button below the content. Answers are numbered from 0.
    Button &addAnswer(const Answer &answer);
    /// Acts as that button does. A number that no button has is logged.
    void answer(int index);

signals:
    /// After the answer's action.
    void answered(int index);

protected:
    /// With a `header` that stays put, in place of a title that scrolls.
    Dialog(Text title, Part face, std::unique_ptr<Node> header);

    Node &card() const;
    void placeCard(const Anchors &anchors);
    /// Draws the card on past this edge, so that it has no corners there.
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
