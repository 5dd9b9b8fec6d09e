// What the tests of this folder scroll.
#pragma once

#include <support/suite.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;
using test::Finger;
using test::Stage;
using test::Target;

/// A scroll view of buttons that are 100 pixels long and named "<prefix>0" and up.
class ButtonScroller : public ScrollView {
public:
    explicit ButtonScroller(int count = 50, Qt::Orientation way = Qt::Vertical,
                            const QString &prefix = "b")
        : ScrollView(way)
    {
        const bool isColumn = way == Qt::Vertical;
        Node &line = isColumn ? static_cast<Node &>(setContent<Column>(Space::None))
                              : setContent<Row>(Space::None);
        for (int i = 0; i < count; ++i) {
            Props props{.name = prefix + QString::number(i)};
            (isColumn ? props.height : props.width) = 100;
            line.add<Button>(props, props.name).onClick(this, [this, i] { clicks.append(i); });
        }
    }

    QList<int> clicks;
};

/// Drags, and lifts while still moving.
inline void fling(Stage &stage, QPointF from, QPointF by, Duration time = 96ms)
{
    Finger finger = stage.press(from);
    finger.moveBy(by, time);
    finger.lift();
}

/// Drags, and rests before lifting.
inline void dragAndRest(Stage &stage, QPointF from, QPointF by)
{
    Finger finger = stage.press(from);
    finger.moveBy(by, 160ms);
    stage.advance(200ms);
    finger.lift();
    stage.advance(50ms);
}

inline QString selectedName(Stage &stage)
{
    const Node *selected = stage.events().selected();
    return selected ? selected->objectName() : QString();
}
