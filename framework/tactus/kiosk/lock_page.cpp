#include <tactus/kiosk/lock_page.h>

#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/scrolling/scroll_view.h>

#include <QTime>

namespace tactus {
namespace {

constexpr qreal kLockColumnWidth = 340;
/// On a lower screen than this, the button that leaves goes beside the pad and not below it.
constexpr qreal kLowLockScreen = 640;

} // namespace

LockPage::LockPage(PinCheck &check, const Text &cancelCaption)
    : Column(Space::None),
      m_check(check),
      m_page(add<ScrollView>({.grow = 1}).setContent<Column>({.variant = "lock"})),
      m_card(m_page.add<Row>({.variant = "card", .align = Align::Center}, Space::Large)),
      m_words(m_card.add<Column>({.align = Align::Center})),
      m_pad(m_card.add<PinPad>({.name = "pin"}, PinCheck::kMinDigits, PinCheck::kMaxDigits))
{
    m_words.add<Icon>({.variant = "hero", .align = Align::Center}, "lock");
    m_words.add<Label>({.variant = "service-title"}, LAZY(tr("Staff only")));
    m_message =
        &m_words.add<Label>({.name = "pin message", .variant = "service-text", .minHeight = 52});
    m_checkAgain = &m_words.add<Button>({.name = "check again", .variant = "primary"},
                                        LAZY(tr("Check again")));
    m_checkAgain->onClick(this, &LockPage::refresh);
    m_leave = &m_page.add<Button>({.name = "leave",
                                   .variant = "plain",
                                   .align = Align::Center,
                                   .visible = cancelCaption != Text()},
                                  cancelCaption);
    m_leave->setIcon("arrow_back");
    m_leave->onClick(this, &LockPage::cancelled);
    m_page.setJustify(Align::Center);

    connect(&m_pad, &PinPad::entered, this, &LockPage::submit);
    connect(&check, &PinCheck::accepted, this, [this] { takeAnswer(true); });
    connect(&check, &PinCheck::rejected, this, [this] { takeAnswer(false); });
}

void LockPage::setHelp(const Text &help)
{
    m_help = help;
    refresh();
}

void LockPage::adaptTo(QSizeF room)
{
    const bool isWide = room.width() > room.height();
    m_card.setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    Node &home = isWide && rect().height() < kLowLockScreen ? m_words : m_page;
    if (m_leave->parentNode() != &home)
        m_leave->moveTo(home);

    const qreal inner =
        m_card.style("panel").innerWidth(m_page.style("panel").innerWidth(rect().width()));
    const qreal share = isWide ? (inner - styleSheet().pixels(Spacing(Space::Large))) / 2 : inner;
    const qreal width = std::clamp(std::floor(share), 0.0, kLockColumnWidth);
    m_words.setWidth(width);
    m_pad.setWidth(width);
}

void LockPage::onActivated()
{
    m_attempt = Attempt::None;
    refresh();
}

void LockPage::submit(const QString &pin)
{
    if (m_check.submit(pin))
        m_attempt = Attempt::Checking;
    refresh();
}

void LockPage::takeAnswer(bool isAccepted)
{
    if (m_attempt != Attempt::Checking || !isActive())
        return;
    m_attempt = isAccepted ? Attempt::None : Attempt::Wrong;
    refresh();
    if (isAccepted)
        emit unlocked();
}

void LockPage::refresh()
{
    const bool isSet = m_check.isSet();
    const int wait = int(m_check.wait().count());
    m_checkAgain->setVisible(!isSet);
    m_pad.setVisible(isSet);
    Group group = m_pad.group();
    group.interactable = wait == 0;
    m_pad.setGroup(group);
    m_message->setText([isSet, wait, help = m_help, attempt = m_attempt] {
        if (!isSet)
            return (tr("No PIN has been set.") + ' ' + help.toString()).trimmed();
        if (wait > 0) {
            return tr("Too many wrong tries. Try again in %1.")
                .arg(QTime(0, 0).addSecs(wait).toString("m:ss"));
        }
        if (attempt == Attempt::Checking)
            return tr("Checking…");
        return attempt == Attempt::Wrong ? tr("Wrong PIN. Try again.") : tr("Enter the PIN.");
    });
    if (wait > 0) {
        m_attempt = Attempt::None;
        m_countdown.start(std::chrono::seconds(1), [this] { refresh(); });
    }
}

} // namespace tactus
