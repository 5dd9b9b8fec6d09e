#pragma once

#include <tactus/scene/node.h>

namespace tactus {

/// Watches a node from outside its tree.
class Tether final : private HandlerSlot {
public:
    enum class Loss : quint8 {
        Deactivated,
        Deleted, ///< From within its destructor, so nothing that knows the node may run.
    };

    /// `onLoss` may delete the tether.
    Tether(Node &node, std::function<void(Loss)> onLoss)
        : HandlerSlot(node, 0),
          m_onLoss(std::move(onLoss)),
          m_connection(QObject::connect(&node, &QObject::destroyed, &node,
                                        [this] { report(Loss::Deleted); }))
    {
    }
    ~Tether() override { QObject::disconnect(m_connection); }

    /// Null once it is deleted.
    Node *node() const { return handledNode(); }

private:
    void onCutOff() override { report(Loss::Deactivated); }
    void report(Loss loss) const
    {
        const auto onLoss = m_onLoss;
        onLoss(loss);
    }

    std::function<void(Loss)> m_onLoss;
    QMetaObject::Connection m_connection;
};

} // namespace tactus
