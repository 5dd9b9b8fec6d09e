#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/damage_pass.h>
#include <tactus/scene/frame_task.h>
#include <tactus/scene/renderer.h>
#include <tactus/scene/scene.h>

namespace tactus {

/// A scene's state, and the steps of a frame that only its window takes.
class TACTUS_EXPORT ScenePrivate {
public:
    explicit ScenePrivate(Scene &scene) : self(scene) { }

    static ScenePrivate &of(const Scene &scene) { return *scene.d; }

    /// `affectsTargets` says that what lies under a pointer may have changed.
    void reportChange(bool affectsTargets);
    /// Returns whether what lies under a pointer may have changed since this was last called.
    bool takeTargetsChanged() { return std::exchange(targetsChanged, false); }

    /// Arranges nodes until none is marked for it. Nothing is painted.
    /// Replaces the style sheet with one for `environment` and the scene's language.
    void makeStyleSheet(const Environment &environment);
    void layOut();
    /// Runs the tasks of a phase, and those that they schedule, with the layout current for each.
    void runPhase(Phase phase);
    /// Syncs, and draws the custom paintings that have changed.
    void finishDamage();
    /// Syncs, and hands over all damage since the last call. With `canScroll`, the damage may ask
    /// for pixels of the last frame to be moved.
    void takeDamage(Damage &taken, bool canScroll);
    /// Paints the rectangles of a Damage. The caller has to carry out its scrolls first.
    void paint(Surface &surface, std::span<const QRect> area,
               const Renderer::BandDone &onBandDone = {});
    void damageAll();
    /// Has every node measure and paint afresh, whether or not it asked to. Only the shapes that
    /// then differ are damaged. The test kit finds a forgotten `repaint()` with this.
    void invalidateAllNodes();

    Scene &self;
    std::unique_ptr<const StyleSheet> styleSheet = std::make_unique<StyleSheet>();
    std::shared_ptr<const Language> language;
    View view;
    Damage damage;
    DamagePass damagePass{damage};
    Renderer renderer;
    QPointer<Canvas> mainCanvas;
    quint32 syncCount = 0;
    bool needsSync = true;
    bool isInPass = false; ///< A layout, damage or painting pass is walking the tree.
    bool frameIsRequested = false;
    bool targetsChanged = false;
    std::unique_ptr<Node> root;
};

} // namespace tactus
