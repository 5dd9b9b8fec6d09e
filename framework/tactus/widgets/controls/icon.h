#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Shows a Material icon, such as "shopping_cart", in the theme's "icon" style. If you set a width
/// and a height, the icon scales to fit them. Assistive technology ignores the icon unless it has
/// an accessible name.
class TACTUS_EXPORT Icon : public Node {
    Q_OBJECT
    Q_PROPERTY(QString icon READ icon WRITE setIcon NOTIFY iconChanged)

public:
    explicit Icon(QString name = {});

    const QString &icon() const { return m_name; }
    void setIcon(const QString &name);
    void bindIcon(Source<QString> source);

signals:
    void iconChanged();

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override { return measure(kUnbounded); }

private:
    QString m_name;
};

} // namespace tactus
