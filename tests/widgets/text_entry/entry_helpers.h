#pragma once

#include <tactus/layout/linear_layout.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/text_entry/key.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <support/suite.h>

#include <QSignalSpy>

namespace entry {

using namespace tactus;

inline Key *findKey(const Node &root, const QString &name)
{
    for (Key *key : root.findChildren<Key *>()) {
        if (key->isActive() && key->semantics().name == name)
            return key;
    }
    return nullptr;
}

/// A stage that finds keys by what they are called.
class Desk : public test::Stage {
public:
    explicit Desk(QSize size = {800, 480}) : Stage(size) { }

    OnScreenKeyboard &onScreen() { return OnScreenKeyboard::of(scene()); }
    bool hasKey(const QString &name) { return findKey(scene().root(), name) != nullptr; }

    Key &key(const QString &name)
    {
        if (Key *found = findKey(scene().root(), name))
            return *found;
        throw std::runtime_error("There is no key " + name.toStdString());
    }

    void tapKeys(const QStringList &names)
    {
        for (const QString &name : names)
            tap(key(name));
    }

    /// Taps, and waits until another tap would not make a pair.
    void tapAlone(const test::Target &target)
    {
        tap(target);
        advance(400ms);
    }
};

/// Two fields and a button at the top of a page.
struct TwoFields : Desk {
    using Desk::Desk;

    Column &page = show<Column>({.variant = "page"});
    TextField &first = page.add<TextField>("First");
    TextField &second = page.add<TextField>("Second");
    Button &button = page.add<Button>("Done");
};

} // namespace entry
