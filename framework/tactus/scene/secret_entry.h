#pragma once

#include <tactus/core/export.h>

#include <QObject>

namespace tactus {

class Scene;

/// True while a password field is being edited or a PIN pad is active. Whatever records or traces
/// input has to leave out keys, positions and target nodes for that long.
TACTUS_EXPORT bool isEnteringSecret(const Scene &scene);

/// Makes `isEnteringSecret` true for as long as it lives, which may be no longer than the scene.
class TACTUS_EXPORT SecretEntry : public QObject {
    Q_OBJECT

public:
    explicit SecretEntry(Scene &scene);
};

} // namespace tactus
