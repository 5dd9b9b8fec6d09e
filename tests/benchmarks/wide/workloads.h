#pragma once

#include <functional>
#include <vector>

namespace bench {

struct Workload {
    const char *name;
    std::function<void()> run; ///< Prints one or more rows.
};

std::vector<Workload> wideWorkloads();

} // namespace bench
