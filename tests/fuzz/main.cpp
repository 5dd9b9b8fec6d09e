// What libFuzzer calls. TACTUS_FUZZ_TARGET names the target.
#include "targets.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <cstring>
#include <random>

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);

namespace {

fuzz::Target chosenTarget = nullptr;

QByteArray bytesOf(const uint8_t *data, size_t size)
{
    return {reinterpret_cast<const char *>(data), qsizetype(size)};
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int * /*argc*/, char ***argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static int argumentCount = 1;
    // Never destroyed: libFuzzer ends by calling exit().
    new QGuiApplication(argumentCount, *argv);
    QLoggingCategory::setFilterRules("tactus*=false\nqt.*=false");
    const auto target = fuzz::targets().find(qEnvironmentVariable("TACTUS_FUZZ_TARGET"));
    if (target == fuzz::targets().end())
        qFatal("Set TACTUS_FUZZ_TARGET to the name of a folder in tests/fuzz/inputs.");
    chosenTarget = target->second;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    chosenTarget(bytesOf(data, size));
    return 0;
}

/// Changing bytes mostly breaks the syntax, and then only a library's parser runs. So every other
/// change swaps one word for another of the input, or for an extreme.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize, unsigned seed)
{
    static const QRegularExpression word(R"([\w#$%.+-]+)");
    static const QByteArrayList extremes =
        QByteArray("|0|1|-1|0.001|200|10000|10000mm|2147483648|99999999999|1e308|1e-308|nan|inf|"
                   "true|[]|{}|$|.|-")
            .split('|');
    std::minstd_rand random(seed);
    QByteArray input = bytesOf(data, size);
    QList<std::pair<qsizetype, qsizetype>> words;
    if (random() % 2 == 0) {
        for (const QRegularExpressionMatch &match : word.globalMatch(QString::fromLatin1(input)))
            words.append({match.capturedStart(), match.capturedLength()});
    }
    if (words.isEmpty())
        return LLVMFuzzerMutate(data, size, maxSize);

    const auto anyOf = [&](const auto &list) { return list[qsizetype(random() % list.size())]; };
    const auto [start, length] = anyOf(words);
    const auto [otherStart, otherLength] = anyOf(words);
    input.replace(start, length,
                  random() % 2 == 0 ? anyOf(extremes) : input.sliced(otherStart, otherLength));
    input.truncate(qsizetype(maxSize));
    std::memcpy(data, input.constData(), input.size());
    return input.size();
}
