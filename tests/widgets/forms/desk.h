#pragma once

#include <support/suite.h>

#include <tactus/core/language.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/forms/dates.h>
#include <tactus/widgets/forms/form.h>
#include <tactus/widgets/scrolling/scroll_view.h>

#include <QProperty>
#include <QSignalSpy>

/// A scrolling page with an empty form, on Wednesday 10 March 2027.
struct Desk {
    explicit Desk(const char *locale = "en_US", QSize size = {800, 800}) : stage(size)
    {
        tactus::setToday({2027, 3, 10});
        speak(locale);
    }
    ~Desk() { tactus::setToday({}); }

    /// Changes the language of this window alone.
    void speak(const char *locale)
    {
        stage.scene().setLanguage(std::make_shared<tactus::Language>(QLocale(locale)));
    }

    void tap(const tactus::test::Target &target)
    {
        stage.tap(target);
        stage.advance(std::chrono::milliseconds(600));
    }

    void tapDay(QDate date, const char *locale = "en_US")
    {
        tap(tactus::test::byText(QLocale(locale).toString(date)));
    }

    tactus::test::Stage stage;
    tactus::ScrollView &view = stage.show<tactus::ScrollView>();
    tactus::Form &form = view.setContent<tactus::Form>();
};
