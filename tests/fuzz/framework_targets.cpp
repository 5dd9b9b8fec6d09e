#include "targets.h"

#include <support/stalling_clock.h>

#include <tactus/kiosk/calibration.h>
#include <tactus/kiosk/scanner.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/paint/text/bidi.h>
#include <tactus/paint/text/line_breaker.h>
#include <tactus/platform/contact_tracker.h>
#include <tactus/platform/replayer.h>
#include <tactus/svg/svg_view.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/rich_text/markdown_reader.h>
#include <tactus/widgets/rich_text/rich_label.h>
#include <tactus/widgets/text_entry/keyboard_layout.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QRegularExpression>

using namespace tactus;

namespace fuzz {
namespace {

void requireResultOrError(bool hasResult, const QString &error, const QString &place)
{
    require(hasResult == error.isEmpty(), "there is a result or a message");
    require(hasResult || error.startsWith(place), "a message names the file");
}

void showForm(test::Stage &stage)
{
    auto &form = stage.show<Column>(Space::Small);
    form.add<TextField>();
    form.add<Button>({.variant = "primary"}, "Pay");
    form.add<Label>("Two lines\nof text");
    form.add<Slider>();
}

QByteArray textOf(const Recording &recording)
{
    QByteArray lines = Recording::versionLine();
    if (recording.windowSize.isValid())
        lines += Recording::lineFor(recording.windowSize);
    for (const Recording::Step &step : recording.steps)
        lines += Recording::lineFor(step);
    return lines;
}

/// Five bits for the key, and three for what happens to it.
InputEvent keyEventFor(quint8 byte)
{
    constexpr std::array kOthers{Qt::Key_Return, Qt::Key_Tab,       Qt::Key_Down,
                                 Qt::Key_Shift,  Qt::Key_Backspace, Qt::Key_Dead_Acute};
    const int index = byte % 32;
    const int action = byte / 32;
    return {.kind = action >= 6 ? InputEvent::Kind::KeyUp : InputEvent::Kind::KeyDown,
            .key = index < 26 ? Qt::Key_A + index : kOthers[index - 26],
            .text = index < 26 ? QString(QChar('a' + index)) : QString(),
            .isRepeat = action == 5};
}

/// What must come out once and in order: a stroke of a letter or of Backspace.
QString strokeOf(const InputEvent &event)
{
    if (event.kind != InputEvent::Kind::KeyDown || event.isRepeat)
        return {};
    return event.key == Qt::Key_Backspace ? QString("<") : event.text;
}

} // namespace

bool theme(const QByteArray &input)
{
    // A theme names other files, and those outside the temporary folder are not ours to read.
    static const QRegularExpression otherFolder(R"(\x00|\.\.|"[^\w"]*/(?!/ )|\\)");
    if (QString::fromLatin1(input).contains(otherFolder))
        return false;
    const QString path = saved("theme.json", input);
    QString error;
    const std::optional<Theme> read = Theme::load(path, &error);
    requireResultOrError(read.has_value(), error,
                         error.startsWith(":/tactus/themes/") ? ":/" : path);
    if (!read)
        return false;

    const StyleSheet sheet({*read});
    for (const QString &name : read->styleNames()) {
        if (!input.contains('"' + name.toUtf8() + '"'))
            continue;
        const QByteArray part = name.section('.', 0, 0).toUtf8();
        for (int state = 0; state < StyleState::kCount; ++state) {
            const QSizeF size =
                sheet.style(part.constData(), name.section('.', 1), StyleState::at(state))
                    .sizeFor("Pay", 200);
            require(std::isfinite(size.width() + size.height()), "every style can measure");
        }
    }
    test::Stage stage({200, 200});
    stage.window().setTheme(*read);
    showForm(stage);
    test::Finger finger = stage.press(QPointF(100, 90));
    stage.advance(20ms);
    require(stage.matchesFullRepaint(), "a theme paints the same in parts as whole");
    finger.lift();
    return true;
}

bool svg(const QByteArray &input)
{
    const QString path = saved("drawing.svg", input);
    test::Stage stage({200, 100});
    auto &view = stage.show<SvgView>();
    QString error;
    const bool isRead = view.load(path, &error);
    requireResultOrError(isRead, error, path);
    stage.advance(20ms);
    if (view.hasElement("pump"))
        view.element("pump").setVariant("danger");
    stage.advance(20ms);
    require(stage.matchesFullRepaint(), "a drawing paints the same in parts as whole");
    return isRead;
}

bool keyboard(const QByteArray &input)
{
    const QString path = saved("keyboard.json", input);
    QString error;
    const std::optional<KeyboardLayout> layout = KeyboardLayout::load(path, &error);
    requireResultOrError(layout.has_value(), error, path);
    if (!layout)
        return false;
    for (const KeyboardLayout::Rows &rows : layout->layers) {
        require(std::ranges::any_of(rows,
                                    [](const auto &row) {
                                        return row.contains(
                                            KeyboardLayout::KeySpec{KeyboardLayout::Action::Close});
                                    }),
                "every layer can be closed");
    }
    test::Stage stage({320, 320});
    stage.window().setReducedMotion(true);
    OnScreenKeyboard &keys = OnScreenKeyboard::of(stage.scene());
    keys.setLayouts({*layout});
    stage.show<TextField>({.geometry = QRectF(0, 0, 320, 60)});
    stage.tap(QPointF(30, 30));
    require(keys.isOpen(), "a layout can be shown");
    stage.longPress(keys.coveredRect().topLeft() + QPointF(80, 30));
    return true;
}

/// The first line is the mask. Each further line is pasted, after a byte that says what to select.
bool mask(const QByteArray &input)
{
    constexpr qsizetype kMostEdits = 40;
    const QByteArrayList lines = input.split('\n').mid(0, kMostEdits);
    EditModel model;
    model.setMask(QString::fromUtf8(lines[0]));
    for (const QByteArray &line : lines.sliced(1)) {
        const quint8 range = line.isEmpty() ? 0 : line[0];
        model.select(range % 16, range / 16);
        if (line.size() > 1)
            model.insert(QString::fromUtf8(line.sliced(1)));
        else
            model.erase(EditModel::Step::Grapheme, EditModel::Towards::Start);
        require(model.text().isValidUtf16() && model.stops().contains(model.caret()),
                "the caret is between two characters");
    }
    const QString last = model.text();
    int steps = 0;
    while (model.undo())
        ++steps;
    require(model.text().isEmpty(), "every edit can be undone");
    for (; steps > 0; --steps)
        model.redo();
    require(model.text() == last, "every edit can be redone");
    return true;
}

/// Each byte is a key of the Chinese layout: a letter, an apostrophe, or else the space bar.
bool pinyin(const QByteArray &input)
{
    constexpr qsizetype kMostKeys = 64;
    static const std::optional<KeyboardLayout> layout = KeyboardLayout::load("chinese");
    if (!layout)
        return true; // The library is optional.
    test::Stage stage({320, 320});
    OnScreenKeyboard::of(stage.scene()).setLayouts({*layout});
    auto &field = stage.show<TextField>({.geometry = QRectF(0, 0, 320, 60)});
    stage.tap(field);
    const auto press = [&](const QString &name) {
        stage.find(test::byRole(QAccessible::Button, name).nth(0))
            .perform(Semantics::Action::Press);
    };
    for (const char byte : input.left(kMostKeys))
        press((byte >= 'a' && byte <= 'z') || byte == '\'' ? QString(QChar(byte)) : "Space");
    press("。");
    require(field.text().endsWith(u'。') && field.preeditText().isEmpty(),
            "every spelling ends as text");
    return true;
}

bool replay(const QByteArray &input)
{
    const QString path = saved("first.input", input);
    QString error;
    std::optional<Recording> recording = Recording::load(path, &error);
    requireResultOrError(recording.has_value(), error, path + ':');
    if (!recording)
        return false;
    const QByteArray written = textOf(*recording);
    const std::optional<Recording> again = Recording::load(saved("again.input", written), &error);
    // Percent-encoding can make a line too long.
    require(again ? textOf(*again) == written : error.contains("longer than"),
            "a recording survives being written and read");

    recording->windowSize = {};
    for (Recording::Step &step : recording->steps)
        step = {std::min<Duration>(step.delay, 2ms), step.event};
    recording->steps.push_back({{}, InputEvent{InputEvent::Kind::FocusLost}});
    const Duration length = std::ssize(recording->steps) * 2ms;
    test::Stage stage({200, 200});
    OnScreenKeyboard::of(stage.scene()).setEnabled(false);
    showForm(stage);
    Replayer player(stage.window());
    player.start(*recording);
    stage.clock().advance(length);
    for (int id = 0; id < ContactTracker::kMaxFingers; ++id)
        require(!stage.events().pointer(id), "no finger outlives the focus");
    return true;
}

bool panel(const QByteArray &input)
{
    QString error;
    const std::optional<KioskSettings> settings = KioskSettings::parse(input, "panel", &error);
    require(settings.has_value() == error.isEmpty(), "there are settings or an error");
    static const QRegularExpression place(R"(^panel:[1-9]\d*: )");
    for (const QString &problem : error.split(u'\n', Qt::SkipEmptyParts))
        require(problem.contains(place), "a problem names its line");
    if (!settings)
        return false;
    require(settings->idleTime >= 5s && settings->warningTime >= 20s, "customers have time");
    require(settings->display.scale > 0 && settings->display.touchTransform.isInvertible(),
            "the display can be used");
    return true;
}

bool calibration(const QByteArray &input)
{
    const QString path = saved("calibration.json", input);
    const Calibration read = Calibration::load(path, {});
    const QRectF reach = read.transform.mapRect(QRectF(0, 0, 1, 1));
    require(QRectF(-500, -500, 1000, 1000).contains(reach), "touches stay near the panel");
    const qreal diagonal = std::hypot(read.panelSize.width(), read.panelSize.height());
    require(read.panelSize.isEmpty() || (diagonal > 10 && diagonal < 10'000),
            "a panel's size is plausible");
    return !read.transform.isIdentity();
}

/// After a byte for the settings, pairs of a key event and the time until the next.
bool scanner(const QByteArray &input)
{
    const quint8 choice = input.isEmpty() ? 0 : input[0];
    const ScannerSettings settings{.minLength = 2 + choice % 8,
                                   .keyInterval = 1ms + choice / 8 % 4 * 30ms,
                                   .silence = 10ms + choice / 32 * 30ms};
    QString sent;
    QString arrived;
    int releasesOwed = 0;
    int scans = 0;
    int lostEnters = 0;
    const auto isEnter = [](const InputEvent &event) {
        return event.kind == InputEvent::Kind::KeyDown && !event.isRepeat
            && event.key == Qt::Key_Return;
    };
    suite::StallingClock clock;
    FilterChain chain([&](const InputEvent &event) {
        arrived += strokeOf(event);
        releasesOwed -= event.kind == InputEvent::Kind::KeyUp;
        lostEnters -= isEnter(event);
    });
    Scanner filter(clock, settings, [&](const QString &code) {
        require(code.size() >= settings.minLength, "a scan has its least length");
        arrived += code;
        ++scans;
    });
    chain.append(filter);

    for (qsizetype at = 1; at + 1 < input.size(); at += 2) {
        InputEvent event = keyEventFor(input[at]);
        event.time = clock.now();
        sent += strokeOf(event);
        releasesOwed += event.kind == InputEvent::Kind::KeyUp;
        lostEnters += isEnter(event);
        chain.feed(event);
        const quint8 pause = input[at + 1];
        if (pause < 192)
            clock.run(pause * 1ms);
        else
            clock.stall((pause - 192) * 10ms);
    }
    clock.run(1s);
    require(arrived == sent, "each character is typed or scanned, once and in order");
    require(releasesOwed == 0, "each release arrives once");
    require(lostEnters == 0 || (lostEnters > 0 && scans > 0), "only a scan takes an Enter");
    require(!clock.nextDeadline(), "a silent scanner runs no timer");
    return scans > 0;
}

/// A byte for the width and the options, and then UTF-8.
bool text(const QByteArray &input)
{
    const quint8 choice = input.isEmpty() ? 0 : input[0];
    const QString words = QString::fromUtf8(input.mid(1));
    const TextOptions options{.maxWidth = (choice >> 3) * 10.0,
                              .maxLines = choice % 4,
                              .direction = choice & 4 ? Qt::RightToLeft : Qt::LeftToRight};
    const auto bidi = tactus::text::resolveBidi(words, options.direction);
    for (qsizetype at = 0; at < words.size(); ++at)
        require(bidi.at(at) >= bidi.base && bidi.at(at) <= 126, "bidi levels are in range");

    const FontSpec font = Font().spec();
    const auto lines = tactus::text::breakToWidth(
        words, tactus::text::breakAtNewlines(words, font, options), font, options);
    require(!lines.empty() && (options.maxLines == 0 || std::ssize(lines) <= options.maxLines),
            "the number of lines is within its limit");
    int shown = 0;
    for (const tactus::text::Line &line : lines) {
        require(line.from >= shown && line.to >= line.from, "lines are in order");
        shown = line.to;
    }
    require(shown <= words.size() && (options.maxLines > 0 || !lines.back().isElided),
            "unlimited text is not elided");

    const TextLayout layout(words, Font(), {.direction = options.direction});
    const int position = layout.positionAt(options.maxWidth);
    require(position >= 0 && position <= words.size() && std::isfinite(layout.caretX(position)),
            "the caret is in the text");
    return true;
}

bool markdown(const QByteArray &input)
{
    const QString source = QString::fromUtf8(input);
    const QString argument = source.right(40);
    QString error;
    const auto blocks = tactus::markdown::read(source, {argument}, &error);
    require(blocks.has_value() == error.isEmpty(), "there is a result or a message");
    if (!blocks)
        return false;

    const auto asArgument = tactus::markdown::read("%1", {argument}).value();
    require(asArgument.size() == 1 && asArgument[0].spans == std::vector<tactus::markdown::Span>(1),
            "an argument is plain text");
    test::Stage stage({320, 240});
    stage.show<RichLabel>(Markdown(source).arg(argument));
    stage.keyboard().tap(Qt::Key_Tab);
    require(stage.matchesFullRepaint(), "it paints in parts as it does whole");
    return true;
}

} // namespace fuzz
