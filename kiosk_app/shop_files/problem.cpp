#include <shop_files/problem.h>

#include <shop_files/menu_file/cell_text.h>

namespace kiosk {
namespace {

void appendUpTo(int limit, QList<Problem> &list, const Problem &problem)
{
    if (list.size() < limit)
        list.append(problem);
    else if (list.size() == limit)
        list.append(
            {0, {}, {}, QString("there are more; only the first %1 are listed").arg(limit)});
}

} // namespace

QString Problem::toString() const
{
    constexpr int kShownLength = 80;
    QStringList place;
    if (!file.isEmpty())
        place << file;
    if (!key.isEmpty())
        place << key;
    if (row > 0)
        place << QString("row %1").arg(row);
    if (!column.isEmpty())
        place << "column " + column;
    if (!value.isEmpty())
        place << '"' + value.left(kShownLength) + (value.size() > kShownLength ? "...\"" : "\"");
    return cleanText(place.isEmpty() ? cause : place.join(", ") + ": " + cause);
}

void Problems::fail(const Problem &problem)
{
    appendUpTo(kMaxErrors, errors, problem);
}

void Problems::warn(const Problem &problem)
{
    appendUpTo(kMaxWarnings, warnings, problem);
}

void Problems::add(const Problems &others, const QString &file)
{
    for (const auto list : {&Problems::errors, &Problems::warnings}) {
        for (Problem problem : others.*list) {
            problem.file = file;
            (this->*list).append(problem);
        }
    }
}

} // namespace kiosk
