#pragma once

#include <QElapsedTimer>
#include <QList>
#include <QString>

#include <algorithm>
#include <cstdio>

class Timings {
public:
    template <typename Work>
    void measure(Work work)
    {
        QElapsedTimer timer;
        timer.start();
        work();
        m_milliseconds << double(timer.nsecsElapsed()) / 1e6;
    }

    void print(const QString &name)
    {
        std::sort(m_milliseconds.begin(), m_milliseconds.end());
        std::printf("%-44s %9.2f ms, at most %.2f\n", qPrintable(name),
                    m_milliseconds[m_milliseconds.size() / 2], m_milliseconds.last());
    }

private:
    QList<double> m_milliseconds;
};

template <typename Work>
void repeat(const QString &name, int times, Work work)
{
    Timings timings;
    while (times-- > 0)
        timings.measure(work);
    timings.print(name);
}
