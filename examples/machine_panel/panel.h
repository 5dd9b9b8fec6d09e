#pragma once

#include "oven.h"

#include <tactus/platform/window.h>

/// Adds the panel to `window`. `oven` has to outlive the panel.
tactus::Node &showPanel(tactus::Window &window, Oven &oven);
