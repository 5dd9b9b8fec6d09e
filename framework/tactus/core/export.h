#pragma once

#include <QtGlobal>

/// Marks a class or function that code outside its library may call. All others are hidden.
#define TACTUS_EXPORT Q_DECL_EXPORT

/// As a default argument, this is the name of the calling function, for use in a warning.
#if defined(__GNUC__) || defined(_MSC_VER)
#define TACTUS_CALLER_NAME __builtin_FUNCTION()
#else
#define TACTUS_CALLER_NAME "a function"
#endif
