#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/container.h>

namespace tactus {

/// A stack that always has the theme's "panel" background and padding, and stops pointers.
class TACTUS_EXPORT Panel : public Stack {
    Q_OBJECT

protected:
    bool isSolid() const override { return true; }
};

} // namespace tactus
