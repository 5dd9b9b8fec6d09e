#pragma once

#include <tactus/core/length.h>

#include <QString>

#include <optional>
#include <string_view>

namespace tactus {

/// Something that a theme styles: a widget, such as "button", or a piece of one, "slider/thumb".
class Part {
public:
    /// `name` has to outlive the part, as a literal does.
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

/// Everything about a widget's condition that a theme can style.
struct StyleState {
    static constexpr int kCount = 10;

    State state = State::Normal;
    bool checked = false;

    constexpr int index() const { return 2 * int(state) + checked; }
    static constexpr StyleState at(int index) { return {State(index / 2), index % 2 == 1}; }

    bool operator==(const StyleState &) const = default;
};

/// The steps of a theme's spacing scale.
enum class Space : quint8 { None, Tiny, Small, Medium, Large, Huge };

/// A gap or padding: a step of the theme's scale, or a length.
struct Spacing {
    Spacing(Space space = Space::None) : step(space) { }
    Spacing(Length exact) : length(exact) { }
    Spacing(qreal pixels) : length(pixels) { }

    std::optional<Space> step;
    Length length;

    bool operator==(const Spacing &) const = default;
};

} // namespace tactus
