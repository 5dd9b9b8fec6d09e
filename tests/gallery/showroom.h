#pragma once

#include <gallery/gallery.h>
#include <support/suite.h>

#include <tactus/testing/stage.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace suite {

/// Shows a page of the gallery in a view that scrolls.
inline tactus::ScrollView &showGalleryPage(tactus::test::Stage &stage, const QString &name)
{
    auto &view = stage.show<tactus::ScrollView>();
    view.setContent<tactus::Node>().adopt(gallery::makePage(name));
    stage.advance({});
    return view;
}

} // namespace suite
