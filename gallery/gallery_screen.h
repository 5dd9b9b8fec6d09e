#pragma once

#include <gallery/gallery.h>

#include <tactus/platform/window.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace gallery {

/// The gallery's main screen, with a tab for each page and settings for the window's looks.
class GalleryScreen : public tactus::Column {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    explicit GalleryScreen(tactus::Window &window);

    /// Shows the page called `name`. Returns false if there is no such page.
    bool showPage(const QString &name);
    /// Switches to Arabic if `code` is "ar", and to English otherwise.
    static void setLanguage(const QString &code);

private:
    void openSettings();

    tactus::Window &m_window;
    tactus::Tabs *m_tabs;
    tactus::ScrollView *m_view;
};

} // namespace gallery
