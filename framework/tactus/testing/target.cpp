#include <tactus/testing/target.h>

#include <tactus/testing/diagnosis.h>

namespace tactus::test {

Target::Target(Finder finder, Caller caller) : m_where(std::move(finder)), m_caller(caller) { }

Target::Target(const QString &name, Caller caller) : Target(byName(name), caller) { }

Target::Target(const char *name, Caller caller) : Target(QString::fromUtf8(name), caller) { }

const Node &Target::node(Scene &scene) const
{
    scene.sync();
    const auto *finder = std::get_if<Finder>(&m_where);
    return finder ? finder->one(scene, m_caller) : *std::get<const Node *>(m_where);
}

QPointF Target::resolve(Scene &scene) const
{
    const auto *point = std::get_if<QPointF>(&m_where);
    return point ? *point : middleOf(node(scene));
}

QPointF Target::reach(Scene &scene) const
{
    if (!m_isChecked || std::holds_alternative<QPointF>(m_where))
        return resolve(scene);
    const Node &wanted = node(scene);
    const QString reason =
        wanted.scene() == &scene ? whyUnreachable(wanted) : "it is not in this window";
    if (!reason.isEmpty())
        failWithPicture(scene, "Cannot press " + describe(wanted) + ": " + reason + '.', m_caller);
    return middleOf(wanted);
}

Target unchecked(Target target)
{
    target.m_isChecked = false;
    return target;
}

} // namespace tactus::test
