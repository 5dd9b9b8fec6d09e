// What the kit's messages are made of.
#pragma once

#include <tactus/scene/node_report.h>
#include <tactus/scene/scene.h>
#include <tactus/testing/failure.h>

namespace tactus::test {

using node_report::describe;
using node_report::middleOf;
using node_report::nodesBelow;
using node_report::typeName;

bool isIcon(const Shape::Words &words);

/// Why a press in the middle of `node` would not get to it, such as "it is hidden". Empty if it
/// would.
QString whyUnreachable(const Node &node);

/// `path`, taken as relative to the caller's source file.
QString besideSource(const QString &path, Caller caller);
/// A path for a file that explains a failure of the current test function: in the folder
/// TACTUS_TEST_OUTPUT, or else in tactus-test/ among the temporary files.
QString evidencePath(const QString &suffix);
/// Saves a screenshot, and names it after `message`.
[[noreturn]] void failWithPicture(Scene &scene, const QString &message, Caller caller);

} // namespace tactus::test
