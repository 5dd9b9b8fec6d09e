#pragma once

namespace tactus {

/// Lets a range-based for loop run backwards. It replaces std::views::reverse, because Clang 14
/// cannot compile GCC 12's std::views.
template <typename Container>
struct Backwards {
    const Container &container;

    auto begin() const { return container.rbegin(); }
    auto end() const { return container.rend(); }
};

template <typename Container>
Backwards<Container> backwards(const Container &container)
{
    return {container};
}

} // namespace tactus
