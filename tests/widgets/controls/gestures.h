// What the tests of the controls share.
#pragma once

#include <support/suite.h>
#include <tactus/testing/stage.h>

#include <QSignalSpy>

namespace tactus::test {

/// The ways in which a press can end without a release.
enum class Interruption : quint8 { Cancel, Unplug, LoseFocus, Disable, Hide, Destroy };

inline void addInterruptionRows()
{
    QTest::addColumn<int>("how");
    int how = 0;
    for (const char *name : {"cancel", "unplug", "lose focus", "disable", "hide", "destroy"})
        QTest::newRow(name) << how++;
}

/// Lifts the finger afterwards, if the touchscreen still has it.
template <typename Widget>
void interrupt(Stage &stage, Widget &widget, Finger &finger, Interruption how)
{
    if (how == Interruption::Cancel)
        stage.touchscreen().cancel();
    else if (how == Interruption::Unplug)
        stage.touchscreen().unplug();
    else if (how == Interruption::LoseFocus)
        stage.loseFocus();
    else if (how == Interruption::Disable)
        widget.setInteractable(false);
    else if (how == Interruption::Hide)
        widget.setVisible(false);
    else
        widget.destroy();
    stage.advance(2s);
    if (stage.touchscreen().fingersDown() > 0)
        finger.lift();
}

/// The panel loses the finger for 15 ms.
inline void dropOut(Stage &stage, Finger &finger)
{
    finger.lift();
    stage.advance(15ms);
    finger = stage.press(finger.position());
}

inline Props placedAt(qreal x, qreal y, qreal width = 400, qreal height = 60)
{
    return {.geometry = QRectF(x, y, width, height)};
}

} // namespace tactus::test
