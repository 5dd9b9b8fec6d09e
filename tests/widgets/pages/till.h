#pragma once

#include <support/suite.h>

#include <tactus/testing/stage.h>
#include <tactus/widgets/pages/dialog.h>

namespace tactus::test {

/// A page that is one large button, so that any tap that gets through is counted.
struct Till {
    Stage stage{{800, 480}};
    Node &page = stage.show<Node>();
    Button &button = page.add<Button>("Page");
    int pageClicks = 0;
    QStringList log;

    Till()
    {
        button.onClick(&button, [this] { ++pageClicks; });
    }

    template <typename T>
    T &watch(T &dialog)
    {
        QObject::connect(&dialog, &Modal::dismissed, [this] { log.append("dismissed"); });
        QObject::connect(&dialog, &Modal::closed, [this] { log.append("closed"); });
        return dialog;
    }

    /// With buttons named "no" and "yes".
    Dialog &ask(Node &owner)
    {
        Dialog &dialog = watch(Dialog::open(owner, "Void the sale?"));
        for (const QString name : {"no", "yes"})
            dialog.addAnswer({name, [this, name] { log.append(name); }}).setObjectName(name);
        return dialog;
    }

    Dialog &askAndSettle()
    {
        Dialog &dialog = ask(page);
        stage.settle();
        return dialog;
    }

    QPointF middleOf(const Target &target) { return target.resolve(stage.scene()); }

    /// The overlays, and whatever else is on their canvases.
    qsizetype overlayCount()
    {
        qsizetype count = 0;
        for (const Node *canvas : stage.scene().root().childNodes().subspan(1))
            count += std::ssize(canvas->childNodes());
        return count;
    }
};

/// Whether each frame of the next half second equals a full repaint.
inline bool framesAreRight(Stage &stage)
{
    for (int frame = 0; frame < 15; ++frame) {
        stage.advance(33ms);
        if (!stage.matchesFullRepaint())
            return false;
    }
    return true;
}

} // namespace tactus::test
