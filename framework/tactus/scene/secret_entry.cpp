#include <tactus/scene/secret_entry.h>

#include <tactus/scene/scene.h>

namespace tactus {

bool isEnteringSecret(const Scene &scene)
{
    return scene.findChild<SecretEntry *>(QString(), Qt::FindDirectChildrenOnly) != nullptr;
}

SecretEntry::SecretEntry(Scene &scene) : QObject(&scene) { }

} // namespace tactus
