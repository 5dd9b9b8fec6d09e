#pragma once

#include <tactus/core/export.h>

#include <cmath>
#include <functional>
#include <limits>
#include <memory>

QT_BEGIN_NAMESPACE
class QPropertyObserver;
QT_END_NAMESPACE

namespace tactus {

/// Knows whether a QProperty still exists, which Qt itself does not say.
class TACTUS_EXPORT PropertyGuard {
public:
    template <typename Property>
    explicit PropertyGuard(const Property &property) : PropertyGuard()
    {
        [&](auto &observer) { observer.setSource(property); }(*m_observer);
    }

    bool isAlive() const;

private:
    PropertyGuard();

    std::shared_ptr<QPropertyObserver> m_observer;
};

/// What a widget is bound to: a function that reads QProperties and feeds, a QProperty, or a Feed.
/// Every `bind` call takes one, and an empty source ends the binding.
///
/// A property or a feed may be destroyed before the widget, which then keeps the last value.
/// Whatever a function captures has to last for as long as the function can be called.
template <typename T>
class Source {
public:
    Source() = default;

    template <typename Function>
    requires std::is_invocable_r_v<T, Function &> &&(!std::same_as<Function, Source>)
        Source(Function function)
        : m_read(std::move(function))
    {
    }

    /// An input writes to the property too, unless that is const or has a binding of its own.
    /// Numbers and enumerations are converted in both directions.
    template <typename Property>
    requires requires(Property &property) { property.bindingData(); }
    Source(Property &property)
    {
        using Stored = typename Property::value_type;
        const PropertyGuard guard(property);
        const auto last = std::make_shared<T>(convert<T>(property.valueBypassingBindings()));
        m_read = [&property, guard, last] {
            if (!guard.isAlive())
                return *last;
            const Stored &stored = property.value();
            // A slider that has just written 49.6 to a whole number must not be told 50.
            if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<T>) {
                if (convert<Stored>(*last) == stored)
                    return *last;
            }
            return *last = convert<T>(stored);
        };
        if constexpr (!std::is_const_v<Property> && kConverts<T, Stored>) {
            m_write = [&property, guard, last](const T &value) {
                *last = value;
                if (guard.isAlive() && !property.hasBinding())
                    property.setValue(convert<Stored>(value));
            };
        }
    }

    template <typename AnyFeed>
    requires requires(const AnyFeed &feed) { feed.reader(); }
    Source(const AnyFeed &feed) : m_read([read = feed.reader()] { return convert<T>(read()); }) { }

    bool isEmpty() const { return !m_read; }
    /// Returns the current value, which is `T()` for an empty source.
    T operator()() const { return m_read ? m_read() : T(); }
    /// Changes the property behind the source. Any other source ignores this.
    void write(const T &value) const
    {
        if (m_write)
            m_write(value);
    }

private:
    template <typename From, typename To>
    static constexpr bool kConverts = requires(const From &from)
    {
        static_cast<To>(from);
    };

    /// A fraction becomes the nearest whole number that `To` can hold, and NaN becomes zero. As a
    /// `bool`, every number but zero is true.
    template <typename To, typename From>
    static To convert(const From &from)
    {
        using Limits = std::numeric_limits<To>;
        constexpr bool isWhole = std::is_integral_v<To> && !std::is_same_v<To, bool>;
        if constexpr (isWhole && std::is_floating_point_v<From>) {
            const From whole = std::isnan(from) ? 0 : std::round(from);
            if (whole >= From(Limits::max()))
                return Limits::max();
            return whole <= From(Limits::min()) ? Limits::min() : To(whole);
        } else {
            return static_cast<To>(from);
        }
    }

    std::function<T()> m_read;
    std::function<void(const T &)> m_write;
};

/// The source for a setter whose parameter has the type `Parameter`.
template <typename Parameter>
using SourceFor = Source<std::remove_cvref_t<Parameter>>;

} // namespace tactus
