#pragma once

#include <shop_files/paths.h>

/// Times what customers and cashiers do, each up to its first frame, at 1920x1080.
void measureScreens(const kiosk::Paths &paths);
/// Opens an item that has very many sizes, in a shop that this writes to `folder`.
void measureManySizes(const QString &folder);
