#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/container.h>

namespace tactus {

/// A Stack with the theme's "panel" background and padding. Pointers never pass through it.
class TACTUS_EXPORT Panel : public Stack {
    Q_OBJECT

protected:
    bool isSolid() const override { return true; }
};

} // namespace tactus
