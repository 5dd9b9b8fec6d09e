#include <tactus/testing/diagnosis.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/selectable.h>

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace tactus::test {
namespace {

bool isDrawnAfter(const Node &one, const Node &other)
{
    const std::vector<Node *> order = nodesBelow(other.scene()->root());
    return std::ranges::find(order, &one) > std::ranges::find(order, &other);
}

QString whyMissed(const Node &node, const Node *hit)
{
    if (EventSystem::of(node)->isGuarded(hit ? *hit : node, middleOf(node)))
        return "the screen has just changed, and ignores taps for a moment; settle() first";
    if (hit && node.contains(hit))
        return {};
    if (hit && hit->contains(&node) && hit->shieldsChildren())
        return describe(*hit) + " takes all taps while it moves; settle() first";
    if (hit && isDrawnAfter(*hit, node))
        return "it is covered by " + describe(*hit);
    if (!node.groupsAllow(&Group::blocksRaycasts))
        return node_report::kGroupLetsThrough;
    // A node that is not a hit target, such as a label, is expected to let taps through.
    if (!node.isHitTarget())
        return {};
    return hit ? "the tap goes to " + describe(*hit) : "its middle is no part of its target";
}

QString whyDisabled(const Node &node)
{
    for (const Node *above = &node; above; above = above->parentNode()) {
        if (above->semantics().state.disabled)
            return above == &node ? "it is disabled" : describe(*above) + " is disabled";
        if (qobject_cast<const Selectable *>(above))
            break;
    }
    return {};
}

} // namespace

bool isIcon(const Shape::Words &words)
{
    return words.layout.font().spec().family == Font::kIconFamily;
}

QString whyUnreachable(const Node &node)
{
    EventSystem *events = EventSystem::of(node);
    if (!events)
        return "it is in no window";
    const QPointF point = middleOf(node);
    if (QString reason = node_report::whyOutOfSight(node, point); !reason.isEmpty())
        return reason;
    const QString reason = whyMissed(node, events->raycast(point).node);
    return reason.isEmpty() ? whyDisabled(node) : reason;
}

QString besideSource(const QString &path, Caller caller)
{
    return QFileInfo(QString::fromUtf8(caller.file)).dir().filePath(path);
}

QString evidencePath(const QString &suffix)
{
    const QDir folder(
        qEnvironmentVariable("TACTUS_TEST_OUTPUT", QDir::temp().filePath("tactus-test")));
    folder.mkpath(".");
    QStringList parts{QCoreApplication::applicationName(), QTest::currentTestFunction(),
                      QTest::currentDataTag(), suffix};
    parts.removeAll(QString());
    return folder.absoluteFilePath(parts.join('-').replace(QRegularExpression("[^\\w.]+"), "-"));
}

void failWithPicture(Scene &scene, const QString &message, Caller caller)
{
    const QString path = evidencePath("screen.png");
    const bool isSaved = scene.render().save(path);
    fail(message + (isSaved ? "\n   Screenshot: " : "\n   Cannot write ") + path, caller);
}

} // namespace tactus::test
