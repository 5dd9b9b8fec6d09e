#pragma once

#include <memory>

namespace tactus::panel {

template <typename Object, auto Release>
struct Releaser {
    void operator()(Object *object) const { Release(object); }
};

/// A unique_ptr for an object from a C library, which calls `Release` to free it.
template <typename Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Object, Release>>;

} // namespace tactus::panel
