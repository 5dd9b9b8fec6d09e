#include <tactus/testing/meddler.h>

#include <tactus/events/event_system.h>
#include <tactus/scene/node_private.h>
#include <tactus/scene/node_report.h>
#include <tactus/widgets/controls/abstract_slider.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/forms/calendar.h>
#include <tactus/widgets/forms/date_field.h>
#include <tactus/widgets/forms/time_field.h>
#include <tactus/widgets/forms/wheel_picker.h>
#include <tactus/widgets/pages/dropdown.h>
#include <tactus/widgets/pictures/carousel.h>
#include <tactus/widgets/pictures/qr_code.h>
#include <tactus/widgets/pictures/tab_pages.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/scrolling/zoom_view.h>
#include <tactus/widgets/text_entry/money_pad.h>
#include <tactus/widgets/text_entry/number_pad.h>
#include <tactus/widgets/text_entry/text_field.h>
#include <tactus/widgets/toggle.h>
#include <tactus/widgets/trend/trend.h>

#include <QCoreApplication>
#include <QEvent>
#include <QMetaMethod>
#include <QSignalMapper>

namespace tactus::test {
namespace {

enum class Way : quint8 { Destroy, Delete, DeleteLater, SetParent };
constexpr int kWays = 4;

/// Sets the value of `node`. Returns false if it is not a built-in control that has a value.
bool setValue(Node &node, int value)
{
    if (auto *slider = qobject_cast<AbstractSlider *>(&node))
        slider->setValue(std::lerp(slider->minimum(), slider->maximum(), value / 99.0));
    else if (auto *stepper = qobject_cast<Stepper *>(&node))
        stepper->setValue(value);
    else if (auto *toggle = qobject_cast<Toggle *>(&node))
        toggle->setChecked(value % 2 == 1);
    else if (auto *dropdown = qobject_cast<Dropdown *>(&node))
        dropdown->setCurrentIndex(value % (dropdown->count() + 1));
    else if (auto *wheel = qobject_cast<WheelPicker *>(&node))
        wheel->setCurrentIndex(value);
    else if (auto *calendar = qobject_cast<Calendar *>(&node))
        calendar->setDate(today().addDays(value));
    else if (auto *date = qobject_cast<DateField *>(&node))
        date->setDate(today().addDays(value));
    else if (auto *dates = qobject_cast<DateRangeField *>(&node))
        dates->setRange({today(), today().addDays(value)});
    else if (auto *time = qobject_cast<TimeField *>(&node))
        time->setTime({value % 25, 0});
    else if (auto *field = qobject_cast<TextField *>(&node))
        field->setText(QString(value, u'7'));
    else if (auto *numbers = qobject_cast<NumberPad *>(&node))
        numbers->setText(QString::number(value));
    else if (auto *money = qobject_cast<MoneyPad *>(&node))
        money->setAmount(value);
    else if (auto *carousel = qobject_cast<Carousel *>(&node))
        carousel->setCurrentIndex(value % (carousel->count() + 1));
    else if (auto *tabs = qobject_cast<TabPages *>(&node))
        tabs->setCurrentIndex(value % (tabs->count() + 1));
    else if (auto *code = qobject_cast<QrCode *>(&node))
        code->setText(QString(value, u'7'));
    else if (auto *scroller = qobject_cast<Scroller *>(&node))
        scroller->scrollTo(scroller->maxOffset() * value / 99);
    else if (auto *view = qobject_cast<ZoomView *>(&node))
        view->setZoom(std::lerp(1.0, view->maxZoom(), value / 99.0));
    else if (auto *trend = qobject_cast<Trend *>(&node); trend && !trend->series().empty())
        trend->series().front()->append(trend->endTime() + 100, value);
    else
        return false;
    return true;
}

Node *nodeAt(const Scene &scene, QPointF point)
{
    return EventSystem::of(scene.root())->raycast(point).node;
}

} // namespace

Meddler::Meddler(Scene &scene, std::function<bool(const Node &)> mayRemove)
    : m_scene(scene), m_mayRemove(std::move(mayRemove))
{
}

QString Meddler::describeRemoval(int removal)
{
    constexpr std::array kNames{"destroy", "delete", "deleteLater", "setParent(nullptr) on"};
    constexpr std::array kLevels{"innermost", "second", "third"};
    return QStringLiteral("%1 the %2 node that may go")
        .arg(kNames[removal % kWays], kLevels[removal / kWays]);
}

void Meddler::setValueAt(QPointF point, int value)
{
    Node *node = nodeAt(m_scene, point);
    while (node && !setValue(*node, value))
        node = node->parentNode();
}

Node *Meddler::victimAt(QPointF point, int removal) const
{
    Node *victim = nullptr;
    int level = removal / kWays;
    for (Node *node = nodeAt(m_scene, point); node && node->canvas() != node && level >= 0;
         node = node->parentNode()) {
        if (!NodePrivate::of(*node).isPart && m_mayRemove(*node)) {
            victim = node;
            --level;
        }
    }
    return victim;
}

void Meddler::removeAt(QPointF point, int removal)
{
    if (Node *victim = victimAt(point, removal))
        remove(*victim, removal);
}

void Meddler::removeInNextSignal(QPointF point, int removal)
{
    Node *victim = victimAt(point, removal);
    if (!victim)
        return;
    // A mapper turns the signals of any class, with any arguments, into one call.
    auto *mapper = new QSignalMapper(this);
    const QMetaObject &mapperClass = QSignalMapper::staticMetaObject;
    const QMetaMethod map = mapperClass.method(mapperClass.indexOfSlot("map()"));
    std::vector<Node *> senders = node_report::nodesBelow(*victim);
    senders.push_back(victim);
    for (Node *sender : senders) {
        mapper->setMapping(sender, 0);
        const QMetaObject *senderClass = sender->metaObject();
        for (int i = QObject::staticMetaObject.methodCount(); i < senderClass->methodCount(); ++i) {
            if (senderClass->method(i).methodType() == QMetaMethod::Signal)
                connect(sender, senderClass->method(i), mapper, map);
        }
    }
    connect(
        mapper, &QSignalMapper::mappedInt, victim,
        [this, victim, removal] { remove(*victim, removal); }, Qt::SingleShotConnection);
}

void Meddler::remove(Node &node, int removal)
{
    switch (Way(removal % kWays)) {
    case Way::Destroy:
        return node.destroy();
    case Way::Delete:
        delete &node;
        return;
    case Way::SetParent:
        node.setParent(nullptr);
        [[fallthrough]]; // The node now has no owner, so it would otherwise leak.
    case Way::DeleteLater:
        node.deleteLater();
        m_hasDeletedLater = true;
    }
}

void Meddler::setPaused(bool paused)
{
    for (QObject *mapper : children())
        mapper->blockSignals(paused);
}

void Meddler::finishDeleteLater()
{
    if (std::exchange(m_hasDeletedLater, false))
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace tactus::test
