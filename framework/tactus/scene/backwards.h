#pragma once

namespace tactus {

/// For a loop from the last element to the first. Clang 14 cannot read GCC 12's std::views.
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
