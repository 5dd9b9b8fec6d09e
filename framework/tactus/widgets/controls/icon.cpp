#include <tactus/widgets/controls/icon.h>

namespace tactus {

Icon::Icon(QString name) : m_name(std::move(name))
{
    setAlign(Align::Center);
}

void Icon::setIcon(const QString &name)
{
    if (!assign(m_name, name))
        return;
    repaint();
    TACTUS_EMIT(iconChanged());
}

void Icon::paint(Painter &painter) const
{
    const Style &look = style("icon");
    painter.box(rect(), look);
    painter.icon(rect().marginsRemoved(look.padding), m_name, look.text.color);
}

QSizeF Icon::measure(qreal) const
{
    const Style &look = style("icon");
    return look.sizeFor(QSizeF(look.iconSize, look.iconSize));
}

void Icon::bindIcon(Source<QString> source)
{
    bindSetter(&Icon::setIcon, std::move(source));
}

} // namespace tactus
