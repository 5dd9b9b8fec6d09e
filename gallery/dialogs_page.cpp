#include <gallery/pages.h>

namespace gallery {

std::unique_ptr<Page> makeDialogsPage()
{
    return std::make_unique<Page>();
}

} // namespace gallery
