#pragma once

#include <tactus/core/source.h>

#include <QObject>

#include <optional>

namespace tactus {

/// One binding of a node, with its types erased. Node's `bind` templates make these.
struct Binding {
    /// Tells a node's bindings apart by the setter that each one calls.
    using Key = QByteArray;

    template <typename Setter>
    static Key keyOf(Setter setter)
    {
        return {reinterpret_cast<const char *>(&setter), sizeof setter};
    }

    /// Makes a binding that passes each value of `source` to `apply`, and says whether it is stale.
    template <typename T, typename Apply>
    static Binding from(Source<T> source, Apply apply)
    {
        if (source.isEmpty())
            return {};
        const auto value = std::make_shared<std::optional<T>>();
        return {[source = std::move(source), value] { *value = source(); },
                [apply, value](bool isStale) { apply(T(**value), isStale); }};
    }

    /// Reads the source. The properties that this reads are followed.
    std::function<void()> read{};
    /// Shows what was read.
    std::function<void(bool isStale)> apply{};
    /// Passes an input's value to the source.
    std::function<void()> writeBack{};
    /// These end with the binding.
    std::vector<QMetaObject::Connection> connections{};
};

} // namespace tactus
