#pragma once

#include <gallery/gallery.h>

#include <tactus/platform/window.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace gallery {

/// Tabs over the pages, and switches for the looks of the window.
class GalleryScreen : public tactus::Column {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    explicit GalleryScreen(tactus::Window &window);

    /// False if there is no page of that name.
    bool showPage(const QString &name);
    /// English, or Arabic for "ar".
    static void setLanguage(const QString &code);

private:
    void openSettings();

    tactus::Window &m_window;
    tactus::Tabs *m_tabs;
    tactus::ScrollView *m_view;
};

} // namespace gallery
