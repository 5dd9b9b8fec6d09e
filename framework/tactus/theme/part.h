#pragma once

#include <tactus/core/length.h>

#include <QString>

#include <optional>
#include <string_view>

namespace tactus {

/// Names something that a theme can style. That is a widget, such as "button", or a piece of one,
/// such as "slider/thumb".
class Part {
public:
    /// The name is not copied, so it must outlive the Part. A string literal does.
    constexpr Part(const char *name) : m_name(name)
    {
        for (const char letter : m_name)
            m_hash = (m_hash ^ quint8(letter)) * 0x100000001b3;
    }

    QString name() const { return QString::fromUtf8(m_name.data(), qsizetype(m_name.size())); }
    constexpr quint64 hash() const { return m_hash; }

private:
    std::string_view m_name;
    quint64 m_hash = 0xcbf29ce484222325;
};

enum class State : quint8 { Normal, Highlighted, Pressed, Selected, Disabled };

/// The state of a widget, as far as a theme can style it.
struct StyleState {
    static constexpr int kCount = 10;

    State state = State::Normal;
    bool checked = false;

    constexpr int index() const { return 2 * int(state) + checked; }
    static constexpr StyleState at(int index) { return {State(index / 2), index % 2 == 1}; }

    bool operator==(const StyleState &) const = default;
};

/// The named steps of a theme's spacing scale.
enum class Space : quint8 { None, Tiny, Small, Medium, Large, Huge };

/// The size of a gap or padding, given either as a step of the theme's spacing scale or as an exact
/// length.
struct Spacing {
    Spacing(Space space = Space::None) : step(space) { }
    Spacing(Length exact) : length(exact) { }
    Spacing(qreal pixels) : length(pixels) { }

    std::optional<Space> step;
    Length length;

    bool operator==(const Spacing &) const = default;
};

} // namespace tactus
