#include <tactus/kiosk/service_screen.h>

#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/label.h>

namespace tactus {

ServiceScreen::ServiceScreen()
    : Modal("service"),
      m_face(addPart<Node>()),
      m_background(keepAsPart(m_face.add<Node>())),
      m_content(keepAsPart(m_face.add<Column>({.variant = "service"})))
{
    m_content.setJustify(Align::Center);
}

Column &ServiceScreen::showPage(const Text &title, const Text &text, const QString &icon)
{
    m_title = title;
    m_content.destroyChildren();
    if (!icon.isEmpty())
        m_content.add<Icon>({.variant = "hero", .align = Align::Center}, icon);
    m_content.add<Label>({.name = "service-title", .variant = "service-title"}, title);
    m_content.add<Label>({.name = "service-text", .variant = "service-text"}, text);
    return m_content;
}

void ServiceScreen::showOpenness()
{
    m_face.setPose({.opacity = openness()});
}

Semantics ServiceScreen::describe() const
{
    Semantics meaning{QAccessible::Dialog, m_title.toString()};
    meaning.state.modal = true;
    return meaning;
}

} // namespace tactus
