#pragma once

#include <QTest>

#include <memory>

namespace suite {

using Factory = std::unique_ptr<QObject> (*)();

bool add(const char *file, Factory factory) noexcept;

} // namespace suite

/// Registers the Qt Test class of button_test.cpp under the name "button".
#define TACTUS_TEST(Class)                                                                         \
    [[maybe_unused]] static const bool k##Class##IsRegistered = suite::add(                        \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
