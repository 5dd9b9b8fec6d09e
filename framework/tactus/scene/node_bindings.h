#pragma once

#include <tactus/core/text_reader.h>
#include <tactus/core/tracker.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Some work of a node that has to be done again when a property that it read changes.
class Effect : private Tracker {
public:
    explicit Effect(Node &node) : m_node(node) { }
    virtual ~Effect();
    Q_DISABLE_COPY_MOVE(Effect)

    /// Has `run` called before the next layout.
    void schedule();
    /// Runs the effects that are scheduled, and returns whether there were any.
    static bool runScheduled();
    static bool isAnyScheduled();

protected:
    /// Called as soon as a tracked property has changed, which may be in the middle of anything.
    virtual void onChange() { schedule(); }
    virtual void run() = 0;
    /// Whether a scheduled effect runs as soon as that is safe, and not with the next frame.
    virtual bool isEager() const { return false; }

    bool track(const char *what, const std::function<void()> &code);
    /// Whether the node, or one above it, has been destroyed or deleted.
    bool isNodeGone() const;
    /// Whether the node's scene is being laid out or painted.
    bool isInPass() const;

    Node &m_node;

private:
    void onTrackedChange() override;
    void onChangesSettled() override;
    void unschedule();

    std::optional<size_t> m_position; ///< Where the effect is in the list of scheduled ones.
};

/// Carries out a Binding. It acts at once, unless a pass is walking the tree.
class BindingEffect final : public Effect {
public:
    using Effect::Effect;

    void replace(Binding binding);
    /// The input's value has changed, by the user's doing or the program's.
    void onInputChanged();
    /// Has an input show its source's value again. Any other binding ignores this.
    void refreshInput();

private:
    void run() override;
    bool isEager() const override { return true; }

    std::shared_ptr<const Binding> m_binding; ///< Shared, since it may be replaced while it runs.
    bool m_isRunning = false;
    bool m_mustRunAgain = false;
};

/// Remembers the words of a Text function, so that the node measures, paints and reports the same.
class TextEffect final : public Effect {
public:
    using Effect::Effect;

    const Text &text() const { return m_text; }
    /// Starts again with another text. An empty one frees the effect for later use.
    void reset(const Text &text = {});
    QString words();
    /// Has the function called again, when the words are next needed.
    void onChange() override;

private:
    void run() override;

    Text m_text;
    std::optional<QString> m_words;
    bool m_isCurrent = false;
    bool m_hasChanged = false; ///< The words are not those that the node was laid out for.
};

/// Makes a request of its node, such as a repaint, once no pass is running.
class PassEffect final : public Effect {
public:
    using Request = void (*)(Node &);

    PassEffect(Node &node, Request request) : Effect(node), m_request(request) { }
    using Effect::track;

    static std::unique_ptr<PassEffect> repainting(Node &node)
    {
        return std::make_unique<PassEffect>(node, [](Node &owner) { owner.repaint(); });
    }

private:
    void run() override { m_request(m_node); }

    Request m_request;
};

/// The effects of one node. Only a node that binds something or has a Text function has this.
/// An effect is reused and never freed before its node, because Qt may be in the middle of
/// notifying it.
class NodeBindings {
public:
    explicit NodeBindings(Node &node) : m_node(node) { }

    BindingEffect &effectFor(const Binding::Key &key);
    BindingEffect &addEffect();
    void refreshInputs();

    QString read(const Text &text);
    void forgetTexts();
    /// Has the Text functions called again, and the node laid out if their words have changed.
    void recheckTexts();
    /// Runs everything again, since the language may have changed.
    void onRestyle();

    /// The first two follow what `paint()` and `measure()` read, after `followProperties()`.
    std::unique_ptr<PassEffect> painting;
    std::unique_ptr<PassEffect> measuring;
    /// These follow a Painted widget's `draw()`. One that is clipped may read less than a whole
    /// one.
    std::unique_ptr<PassEffect> drawing;
    std::unique_ptr<PassEffect> clippedDrawing;
    std::unique_ptr<PassEffect> geometryReport;
    int limitChanges = 0; ///< While a `Node::LimitChange` lives, inputs do not write back.

private:
    Node &m_node;
    std::vector<std::pair<Binding::Key, std::unique_ptr<BindingEffect>>> m_bindings;
    std::vector<std::unique_ptr<TextEffect>> m_texts;
};

/// While this lives, the Text functions that are read belong to a node.
class NodeTextReader final : public TextReader {
public:
    explicit NodeTextReader(const Node &node) : m_node(node) { }

    QString read(const Text &text) override;

private:
    const Node &m_node;
};

} // namespace tactus
