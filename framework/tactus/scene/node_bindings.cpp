// A node's bindings and Text functions. effects.cpp decides when each of them runs.
#include <tactus/scene/node_bindings.h>

#include <tactus/core/logging.h>
#include <tactus/scene/node_private.h>

#include <QMetaMethod>

namespace tactus {

BindingEffect &NodeBindings::effectFor(const Binding::Key &key)
{
    for (const auto &[known, effect] : m_bindings) {
        if (known == key)
            return *effect;
    }
    return *m_bindings.emplace_back(key, std::make_unique<BindingEffect>(m_node)).second;
}

BindingEffect &NodeBindings::addEffect()
{
    return *m_bindings.emplace_back(Binding::Key(), std::make_unique<BindingEffect>(m_node)).second;
}

void NodeBindings::refreshInputs()
{
    for (size_t i = 0; i < m_bindings.size(); ++i) // NOLINT(*-loop-convert): the list may grow.
        m_bindings[i].second->refreshInput();
}

QString NodeBindings::read(const Text &text)
{
    TextEffect *spare = nullptr;
    for (const std::unique_ptr<TextEffect> &effect : m_texts) {
        if (effect->text() == text)
            return effect->words();
        if (!TextReader::isFunction(effect->text()) || TextReader::isLastCopy(effect->text()))
            spare = effect.get();
    }
    if (!spare)
        spare = m_texts.emplace_back(std::make_unique<TextEffect>(m_node)).get();
    spare->reset(text);
    return spare->words();
}

void NodeBindings::forgetTexts()
{
    for (const std::unique_ptr<TextEffect> &effect : m_texts)
        effect->reset();
}

void NodeBindings::recheckTexts()
{
    for (const std::unique_ptr<TextEffect> &effect : m_texts)
        effect->onChange();
}

void NodeBindings::onRestyle()
{
    recheckTexts();
    for (const auto &[key, effect] : m_bindings)
        effect->schedule();
}

QString NodeTextReader::read(const Text &text)
{
    // Outside a scene nothing shows, and no change of language would be heard.
    return m_node.scene() ? NodePrivate::of(m_node).ensureBindings().read(text) : call(text);
}

NodeBindings &NodePrivate::ensureBindings()
{
    if (!bindings)
        bindings = std::make_unique<NodeBindings>(self);
    return *bindings;
}

void NodePrivate::notifyWordsChanged()
{
    invalidateContent();
    callGuarded("onWordsChanged", [this] { self.onWordsChanged(); });
}

QString Node::wordsOf(const Text &text) const
{
    if (!TextReader::isFunction(text))
        return text.toString();
    const CallScope scope;
    return QThread::currentThreadId() == d->thread ? NodeTextReader(*this).read(text)
                                                   : TextReader::call(text);
}

void Node::followProperties()
{
    if (!checkThread() || d->ensureBindings().painting)
        return;
    d->bindings->painting = PassEffect::repainting(*this);
    d->bindings->measuring =
        std::make_unique<PassEffect>(*this, [](Node &node) { node.relayout(); });
    relayout();
}

void Node::watch(std::function<void()> effect)
{
    if (checkThread())
        d->ensureBindings().addEffect().replace({std::move(effect)});
}

bool Node::canBind(const void *widget) const
{
    if (!widget) {
        qCWarning(logGeneral, "A %s cannot be bound through the setter of another class.",
                  metaObject()->className());
    }
    return widget && checkThread("bind");
}

void Node::setBinding(const Binding::Key &key, Binding binding)
{
    if (binding.read || d->bindings)
        d->ensureBindings().effectFor(key).replace(std::move(binding));
}

void Node::onInputChanged(const Binding::Key &key)
{
    d->bindings->effectFor(key).onInputChanged();
}

void Node::bindVisible(Source<bool> source)
{
    bindSetter(&Node::setVisible, std::move(source));
}

void Node::bindVariant(Source<QString> source)
{
    bindSetter(&Node::setVariant, std::move(source));
}

void Node::bindOpacity(Source<qreal> source)
{
    bindSetter(&Node::setOpacity, std::move(source));
}

void Node::bindGroupInteractable(Source<bool> source)
{
    bindSetter(&Node::setGroupInteractable, std::move(source));
}

Node::LimitChange::LimitChange(Node &node) : m_bindings(node.d->bindings.get())
{
    if (m_bindings)
        ++m_bindings->limitChanges;
}

Node::LimitChange::~LimitChange()
{
    if (m_bindings && --m_bindings->limitChanges == 0)
        m_bindings->refreshInputs();
}

void Node::connectNotify(const QMetaMethod &signal)
{
    static const QMetaMethod moved = QMetaMethod::fromSignal(&Node::geometryChanged);
    if (signal == moved)
        d->reportsGeometry = true;
}

void NodePrivate::reportGeometry()
{
    // The parent is in the middle of placing its children, so a receiver has to wait.
    NodeBindings &all = ensureBindings();
    if (!all.geometryReport)
        all.geometryReport = std::make_unique<PassEffect>(
            self, [](Node &node) { TACTUS_EMIT(node.geometryChanged(node.geometry())); });
    all.geometryReport->schedule();
}

} // namespace tactus
