#include <gallery/pages.h>

namespace gallery {

std::unique_ptr<Page> makeControlsPage()
{
    return std::make_unique<Page>();
}

} // namespace gallery
