#pragma once

#include <support/fake_frame_buffer.h>

#include <functional>
#include <vector>

namespace bench {

inline constexpr QSize kScreen(1920, 1080);

struct Workload {
    const char *name;
    std::function<void()> run; ///< Prints one or more rows.
    suite::FakeFrameBuffer::Mode display{.size = kScreen};
};

std::vector<Workload> wideWorkloads();
std::vector<Workload> richTextWorkloads();
std::vector<Workload> formWorkloads();
std::vector<Workload> pictureWorkloads();
std::vector<Workload> listWorkloads();
std::vector<Workload> textEntryWorkloads();
std::vector<Workload> drawingWorkloads();

} // namespace bench
