// Workloads for rich text, on a notice and on a long document.
#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/workloads.h>

#include <tactus/widgets/rich_text/rich_label.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;

namespace bench {
namespace {

QString documentOf(int sections, int edition)
{
    QString source = "Edition %1\n\n";
    for (int section = 0; section < sections; ++section) {
        source +=
            QStringLiteral(
                "## Section %1\n\nRooms are ready **from three o'clock**, and have to be left "
                "by *eleven* on the last day. The [privacy notice](privacy) of edition %2 says "
                "what we keep about you, for how long, and whom you can ask about it.\n\n"
                "- Breakfast is included.\n- Parking is not.\n\n")
                .arg(section)
                .arg(edition);
    }
    return source;
}

void timeRichText()
{
    for (const int sections : {2, 500}) {
        const QString size = QStringLiteral("%1 paragraphs").arg(4 * sections);
        test::Stage stage(kScreen);
        auto &view = stage.show<ScrollView>();
        Meter meter(stage);
        RichLabel *label = nullptr;
        for (int round = 0; round < 7; ++round) {
            const Markdown document(documentOf(sections, round));
            meter.sample([&] { label = &view.setContent<RichLabel>(document); });
        }
        meter.report("show Markdown of " + size);

        const Markdown document(documentOf(sections, 0));
        for (int round = 0; round < 15; ++round)
            meter.sample([&] { label->setMarkdown(document.arg(QString::number(round))); });
        meter.report("change a word in " + size);

        if (view.maxOffset().y() > 0) {
            stage.fling(view, {0, -3000});
            meter.sampleAnimation();
            meter.report("fling Markdown of " + size);
        }
    }
}

} // namespace

std::vector<Workload> richTextWorkloads()
{
    return {{"markdown", timeRichText}};
}

} // namespace bench
