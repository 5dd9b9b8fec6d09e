#include <tactus/desktop/inspector.h>

#include <tactus/desktop/inspector_views.h>
#include <tactus/desktop/probe.h>
#include <tactus/scene/secret_entry.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QSplitter>
#include <QTabWidget>
#include <QTimer>

namespace tactus {
namespace {

constexpr std::chrono::milliseconds kRefreshInterval{100};

QSplitter *split(Qt::Orientation way, std::initializer_list<std::pair<QWidget *, int>> shares)
{
    auto *splitter = new QSplitter(way);
    QList<int> sizes;
    for (const auto &[widget, share] : shares) {
        splitter->addWidget(widget);
        // These sizes exceed any minimum size, so only their ratio matters.
        sizes.append(share * 1000);
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

/// The inspector's state and widgets. The widgets are owned through the inspector's layout.
struct Inspector::Parts {
    using Table = inspection::Table;

    QPointer<Window> window;
    std::optional<inspection::Probe> probe;
    std::optional<QPointF> picked;
    QTimer timer;

    inspection::Preview *preview = nullptr;
    QCheckBox *picking = new QCheckBox("&Pick in the window, instead of pressing");
    inspection::NodeTree *tree = new inspection::NodeTree;
    Table *properties = new Table("Properties", {{"Property", 16}, {"Value", 20}});
    Table *hits = new Table("Hits", {{"Hit", 4}, {"Node", 28}, {"At the picked point", 30}});
    Table *pointers = new Table(
        "Pointers",
        {{"Pointer", 9}, {"Over", 21}, {"Press", 19}, {"Click", 19}, {"Drag", 14}, {"State", 10}});
    Table *events = new Table(
        "Events", {{"Seconds", 10}, {"Event", 18}, {"Pointer", 12}, {"Node", 40}, {"Count", 6}});
    Table *frames =
        new Table("Frames", {{"Seconds", 10}, {"ms", 8}, {"% painted", 11}, {"Damage", 30}});
};

Inspector::Inspector(Window &window, QWidget *parent)
    : QWidget(parent), m_parts(std::make_unique<Parts>())
{
    Parts &parts = *m_parts;
    parts.window = &window;
    parts.preview = new inspection::Preview([this](QPointF point) { pick(point); });
    layOutParts();
    setWindowTitle("Tactus inspector");
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(1200, 860);

    connect(&parts.timer, &QTimer::timeout, this, &Inspector::refresh);
    connect(parts.picking, &QCheckBox::toggled, this, &Inspector::setPicking);
    for (inspection::Table *table : {parts.hits, parts.pointers, parts.events}) {
        connect(table, &QTreeWidget::itemClicked, this, [&parts](const QTreeWidgetItem *item) {
            if (const Node *node = inspection::Table::nodeOf(item))
                parts.tree->reveal(*node);
        });
    }
    // The timer is the context because it is destroyed with `m_parts`, which ends this connection
    // before the child widgets are destroyed.
    connect(&window, &QObject::destroyed, &parts.timer, [this] {
        detach();
        m_parts->preview->setNotice("The window has gone.");
    });
}

Inspector::~Inspector() = default;

void Inspector::layOutParts()
{
    const Parts &parts = *m_parts;
    auto *history = new QTabWidget;
    history->addTab(parts.events, "&Events");
    history->addTab(parts.frames, "&Frames");
    QSplitter *nodes = split(Qt::Vertical, {{parts.tree, 3}, {parts.properties, 2}});
    QSplitter *input = split(
        Qt::Vertical, {{parts.preview, 8}, {parts.hits, 4}, {parts.pointers, 2}, {history, 5}});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(parts.picking);
    layout->addWidget(split(Qt::Horizontal, {{nodes, 1}, {input, 2}}), 1);
}

void Inspector::showEvent(QShowEvent *)
{
    Parts &parts = *m_parts;
    if (!parts.window || parts.probe)
        return;
    parts.probe.emplace(*parts.window);
    setPicking(parts.picking->isChecked());
    parts.timer.start(kRefreshInterval);
    refresh();
}

void Inspector::hideEvent(QHideEvent *)
{
    detach();
}

void Inspector::detach()
{
    Parts &parts = *m_parts;
    parts.timer.stop();
    parts.probe.reset();
    parts.picked.reset();
    parts.preview->setNotice({});
    parts.tree->clear();
    for (auto *table : {parts.properties, parts.hits, parts.pointers, parts.events, parts.frames})
        table->clear();
}

void Inspector::setPicking(bool picking)
{
    m_parts->picking->setChecked(picking);
    if (!m_parts->probe)
        return;
    if (picking)
        m_parts->probe->setPicker([this](QPointF point) { pick(point); });
    else
        m_parts->probe->setPicker({});
}

void Inspector::pick(QPointF point)
{
    Parts &parts = *m_parts;
    if (!parts.window)
        return;
    const inspection::Rows rows = inspection::explainPoint(parts.window->events(), point);
    parts.picked = point;
    parts.hits->setRows(rows);
    if (!rows.empty() && rows.front().node)
        parts.tree->reveal(*rows.front().node);
}

void Inspector::refresh()
{
    Parts &parts = *m_parts;
    if (!parts.probe)
        return;
    Scene &scene = parts.window->scene();
    scene.sync();
    const bool isSilent = parts.probe->isSilent();
    // Freeze the tree during secret entry. The keyboard's nodes would reveal its layer and held
    // key.
    if (!isEnteringSecret(scene))
        parts.tree->follow(scene);

    const Node *current = inspection::Table::nodeOf(parts.tree->currentItem());
    parts.properties->setRows(current && !isEnteringSecret(scene)
                                  ? inspection::propertiesOf(*current, !isSilent)
                                  : inspection::Rows());
    parts.pointers->setRows(isSilent ? inspection::Rows()
                                     : inspection::claimsOf(parts.window->events()));
    parts.preview->setMarks(
        {parts.probe->damage(), current ? current->sceneRect() : QRectF(), parts.picked});
    if (parts.probe->takeNews())
        showHistory();
}

void Inspector::showHistory()
{
    Parts &parts = *m_parts;
    Scene &scene = parts.window->scene();
    parts.events->setRows(parts.probe->events());
    parts.frames->setRows(parts.probe->frames());
    if (parts.probe->isSilent())
        parts.preview->setNotice("Paused for a secret, until the first press after it.");
    else
        parts.preview->setPicture(scene.render(), scene.size());
}

} // namespace tactus
