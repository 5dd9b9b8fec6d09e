#pragma once

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>

namespace kiosk {

/// A question that the cashier must answer before taking payment for an order. Unlike a dialog, it
/// cannot be dismissed, and it comes back whenever the order is opened.
class QuestionPanel : public tactus::Column {
public:
    QuestionPanel(const QString &icon, const tactus::Text &heading, const tactus::Text &text);

    tactus::Button &addAnswer(const QString &name, const QString &variant,
                              const tactus::Text &caption);

private:
    tactus::Column &m_words;
    tactus::Row &m_answers;
};

} // namespace kiosk
