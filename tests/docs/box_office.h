#pragma once

#include <screens.h>
#include <tactus/testing/stage.h>

/// The ticket machine, with a stage for each of its windows.
struct BoxOffice {
    void choose(const QString &show)
    {
        stage.tap(test::byText("Lantern Theatre"));
        stage.settle();
        stage.tap(test::byText(show));
        stage.settle();
    }

    /// Where a seat such as "C7" is at the moment.
    QPointF seat(const QString &name)
    {
        const auto &map = stage.find<SeatMap>();
        const int index = (name[0].unicode() - u'A') * kSeatsInRow + name.mid(1).toInt() - 1;
        return map.mapToScene(map.item(index).rect.center());
    }

    test::Stage stage{{1280, 800}};
    test::Stage display{stage, {800, 500}};
    Terminal terminal{stage.window()};
    TicketMachine machine{terminal, display.window()};
};
