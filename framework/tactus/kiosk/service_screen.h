#pragma once

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/pages/modal.h>

namespace tactus {

/// A screen for staff that covers all of the application's, with its content in the middle.
class ServiceScreen : public Modal {
    Q_OBJECT

protected:
    ServiceScreen();

    /// Replaces the content with a title and a text, below which more can be added.
    Column &showPage(const Text &title, const Text &text, const QString &icon = {});
    /// Fills the screen, beneath the content.
    Node &background() const { return m_background; }

    void showOpenness() override;
    Semantics describe() const override;

private:
    Node &m_face;
    Node &m_background;
    Column &m_content;
    Text m_title;
};

} // namespace tactus
