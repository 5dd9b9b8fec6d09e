#pragma once

#include <QProperty>

namespace tactus {

/// Lets a binding follow state that is not a property, such as what a widget's getters return.
class Revision {
public:
    /// Makes the binding that is running depend on this revision.
    void follow() const { m_count.value(); }
    /// Runs again every binding that follows this revision.
    void advance() { m_count = m_count.valueBypassingBindings() + 1; }

private:
    QProperty<quint64> m_count{0};
};

} // namespace tactus
