#include <tactus/platform/system_hooks.h>

namespace tactus {

SystemHooks &systemHooks()
{
    static SystemHooks hooks;
    return hooks;
}

} // namespace tactus
