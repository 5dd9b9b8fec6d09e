#pragma once

#include "oven.h"

#include <tactus/platform/window.h>

/// Gives `window` the panel's theme, and adds the panel to it. `oven` has to outlive the panel.
tactus::Node &showPanel(tactus::Window &window, Oven &oven);
