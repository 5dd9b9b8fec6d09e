#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// A Material icon by name, such as "shopping_cart", in the theme's "icon" style. Given a width and
/// a height, it is as large as fits. Assistive technology sees it only with an accessible name.
class TACTUS_EXPORT Icon : public Node {
    Q_OBJECT

public:
    explicit Icon(QString name = {});

    const QString &icon() const { return m_name; }
    void setIcon(const QString &name);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override { return measure(kUnbounded); }

private:
    QString m_name;
};

} // namespace tactus
