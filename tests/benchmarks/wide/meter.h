#pragma once

#include <tactus/testing/stage.h>

namespace bench {

/// Times steps on a stage, and sets them against a plain copy of the pixels that they change.
class Meter : public QObject {
public:
    explicit Meter(tactus::test::Stage &stage);

    /// Runs `step` and the frame that follows it as one sample.
    void sample(const std::function<void()> &step);
    /// One sample for each frame until nothing moves.
    void sampleAnimation();
    /// Prints the medians as a row of the table, and starts afresh.
    void report(const QString &name);

    static void printHeader();

private:
    struct Sample {
        double cpu;
        double copy;
        double pixels;
    };

    double timeCopy(const QRegion &region);

    tactus::test::Stage &m_stage;
    std::vector<QRect> m_changed;
    std::vector<Sample> m_samples;
    QImage m_from;
    std::vector<uchar> m_to;
};

/// The CPU time of all threads, in microseconds.
double cpuTime();

} // namespace bench
