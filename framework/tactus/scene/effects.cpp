// When the effects of node_bindings.h run, and what each kind does.
#include <tactus/scene/node_bindings.h>

#include <tactus/core/feed_hub.h>
#include <tactus/core/language.h>
#include <tactus/core/logging.h>
#include <tactus/scene/node_private.h>
#include <tactus/scene/scene_private.h>

namespace tactus {
namespace {

constexpr int kMaxRunsOfBinding = 100;

/// All scenes share one list, because a node may move between scenes or be in none. An effect that
/// has run or has been freed leaves a null behind.
std::vector<Effect *> scheduledEffects;

const Language *languageOf(const Node &node)
{
    return node.scene() ? node.scene()->language() : nullptr;
}

} // namespace

Effect::~Effect()
{
    unschedule();
}

void Effect::unschedule()
{
    if (m_position)
        scheduledEffects[*std::exchange(m_position, std::nullopt)] = nullptr;
    while (!scheduledEffects.empty() && !scheduledEffects.back())
        scheduledEffects.pop_back();
}

void Effect::schedule()
{
    if (!m_position) {
        m_position = scheduledEffects.size();
        scheduledEffects.push_back(this);
    }
    if (Scene *scene = m_node.scene())
        ScenePrivate::of(*scene).reportChange(false);
}

bool Effect::runScheduled()
{
    if (scheduledEffects.empty())
        return false;
    const CallScope scope;
    bool hasRun = false;
    // Those that are scheduled meanwhile wait for the next call. The size is checked each time,
    // because an effect may run a frame of its own.
    for (size_t i = 0, end = scheduledEffects.size(); i < std::min(end, scheduledEffects.size());
         ++i) {
        if (!scheduledEffects[i] || scheduledEffects[i]->isInPass())
            continue;
        Effect &effect = *scheduledEffects[i];
        effect.unschedule();
        if (!effect.isNodeGone())
            effect.run();
        hasRun = true;
    }
    std::erase(scheduledEffects, nullptr);
    for (size_t i = 0; i < scheduledEffects.size(); ++i)
        scheduledEffects[i]->m_position = i;
    return hasRun;
}

bool Effect::isAnyScheduled()
{
    return !scheduledEffects.empty();
}

bool Effect::track(const char *what, const std::function<void()> &code)
{
    const Language::Scope speaking(languageOf(m_node));
    return Tracker::track(what, code);
}

void Effect::onTrackedChange()
{
    if (QThread::currentThread() != m_node.thread()) {
        qCWarning(logGeneral,
                  "A QProperty that a %s follows was set on another thread, which is not safe. "
                  "Post the value to a Feed instead.",
                  m_node.metaObject()->className());
        QMetaObject::invokeMethod(&m_node, [this] { onTrackedChange(); });
    } else if (!isNodeGone()) {
        onChange();
    }
}

void Effect::onChangesSettled()
{
    if (isEager() && QThread::currentThread() == m_node.thread() && m_position && !isInPass()) {
        unschedule();
        run();
    }
}

bool Effect::isNodeGone() const
{
    for (const Node *node = &m_node; node; node = node->parentNode()) {
        const NodePrivate &state = NodePrivate::of(*node);
        if (state.isDestroyed || state.isDeleted || state.isDestructing)
            return true;
    }
    return false;
}

bool Effect::isInPass() const
{
    return m_node.scene() && ScenePrivate::of(*m_node.scene()).isInPass;
}

void BindingEffect::replace(Binding binding)
{
    if (m_binding) {
        for (const QMetaObject::Connection &connection : m_binding->connections)
            QObject::disconnect(connection);
    }
    m_binding = binding.read ? std::make_shared<const Binding>(std::move(binding)) : nullptr;
    run();
}

void BindingEffect::run()
{
    if (std::exchange(m_isRunning, true)) {
        m_mustRunAgain = true;
        return;
    }
    const CallScope scope;
    m_mustRunAgain = true;
    for (int runs = 0; m_binding && std::exchange(m_mustRunAgain, false) && !isNodeGone(); ++runs) {
        const std::shared_ptr<const Binding> binding = m_binding;
        bool hasValue = false;
        const bool isStale =
            FeedHub::readsStaleValue([&] { hasValue = track("A binding", binding->read); });
        if (runs == kMaxRunsOfBinding) {
            qCWarning(logGeneral, "A binding of the %s \"%s\" keeps changing what it reads.",
                      m_node.metaObject()->className(), qPrintable(m_node.objectName()));
            break;
        }
        if (hasValue && binding->apply)
            callGuarded("A binding", [&] { binding->apply(isStale); });
    }
    m_isRunning = false;
}

void BindingEffect::onInputChanged()
{
    if (m_isRunning || NodePrivate::of(m_node).bindings->limitChanges > 0 || isNodeGone())
        return;
    const CallScope scope;
    if (const std::shared_ptr<const Binding> binding = m_binding)
        callGuarded("A binding", binding->writeBack);
    // If the source has not taken the value once all receivers have run, the input goes back.
    schedule();
}

void BindingEffect::refreshInput()
{
    if (m_binding && m_binding->writeBack && !m_isRunning)
        run();
}

void TextEffect::reset(const Text &text)
{
    m_text = text;
    m_words.reset();
    m_isCurrent = false;
    m_hasChanged = false;
}

QString TextEffect::words()
{
    if (std::exchange(m_isCurrent, true))
        return m_words.value_or(QString());
    QString now;
    track("A Text", [&] { now = TextReader::call(m_text); });
    m_hasChanged |= m_words && *m_words != now;
    m_words = now;
    return now;
}

void TextEffect::onChange()
{
    if (!m_words)
        return;
    m_isCurrent = false;
    // A hidden node calls no function until it is shown or asked.
    if (m_node.isActive())
        schedule();
    else
        NodePrivate::of(m_node).invalidateContent();
}

void TextEffect::run()
{
    if (!m_words)
        return;
    if (TextReader::isLastCopy(m_text)) {
        reset(); // The widget has let go of it, so what it captured may be gone.
        return;
    }
    words();
    if (std::exchange(m_hasChanged, false))
        NodePrivate::of(m_node).notifyWordsChanged();
}

} // namespace tactus
