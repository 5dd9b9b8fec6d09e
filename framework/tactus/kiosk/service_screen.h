#pragma once

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/pages/modal.h>

namespace tactus {

/// The base class of the cleaning, calibration and touch test screens. It covers the whole
/// application, and centres its content.
class ServiceScreen : public Modal {
    Q_OBJECT

protected:
    ServiceScreen();

    /// Replaces the content with a title and a text. Add anything further to the returned column.
    Column &showPage(const Text &title, const Text &text, const QString &icon = {});
    /// A node that fills the screen behind the content.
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
