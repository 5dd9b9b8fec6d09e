#include <gallery/pages.h>

namespace gallery {

std::unique_ptr<Page> makeScrollingPage()
{
    return std::make_unique<Page>();
}

} // namespace gallery
