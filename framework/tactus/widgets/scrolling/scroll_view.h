#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/scroller.h>

namespace tactus {

/// Scrolls a single content node. The content gets its preferred length along each axis that
/// scrolls, and is never smaller than the view. It gives up its slack if it then fits.
class TACTUS_EXPORT ScrollView : public Scroller {
    Q_OBJECT

public:
    explicit ScrollView(Qt::Orientations orientations = Qt::Vertical) : Scroller(orientations) { }

    /// Makes a `T` as `add` would, replaces any earlier content with it, and scrolls to the start.
    template <std::derived_from<Node> T, typename... Arguments>
    T &setContent(const Props &props, Arguments &&...arguments)
    {
        auto content = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        content->apply(props);
        return setContent(std::move(content));
    }

    template <std::derived_from<Node> T, NotProps... Arguments>
    T &setContent(Arguments &&...arguments)
    {
        return setContent<T>(Props(), std::forward<Arguments>(arguments)...);
    }

    template <std::derived_from<Node> T>
    T &setContent(std::unique_ptr<T> content)
    {
        clearContent();
        return viewport().adopt(std::move(content));
    }

    /// Returns the content node, or null if there is none.
    Node *content() const;

protected:
    QSizeF measure(qreal maxWidth) const override;
    void arrangeContent() override;
    void estimateContentSize() override { setContentSize(contentSize(rect().width())); }
    Stops itemStops(Qt::Orientation orientation, qreal position) const override;

private:
    void clearContent();
    QSizeF contentSize(qreal width) const;
};

} // namespace tactus
