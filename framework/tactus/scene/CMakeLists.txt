tactus_sources(Tactus
    anchors.cpp anchors.h
    backwards.h
    binding.h
    canvas.cpp canvas.h
    child_index.cpp child_index.h
    damage.cpp damage.h
    damage_pass.cpp damage_pass.h
    effects.cpp
    frame_task.cpp frame_task.h
    handler_slot.cpp handler_slot.h
    node.cpp node.h
    node_bindings.cpp node_bindings.h
    node_geometry.cpp
    node_layout.cpp
    node_lifetime.cpp
    node_private.cpp node_private.h
    props.h
    renderer.cpp renderer.h
    scene.cpp scene.h
    scene_private.h
    secret_entry.cpp secret_entry.h
    semantics.h
    view.cpp view.h
    node_report.cpp node_report.h
)
