// Helpers that the test kit uses to write its failure messages.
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

/// Explains why a press at the centre of `node` would not reach it, such as "it is hidden". Returns
/// an empty string if the press would reach it.
QString whyUnreachable(const Node &node);

/// Resolves `path` relative to the folder of the caller's source file.
QString besideSource(const QString &path, Caller caller);
/// Returns a path for a file, such as a screenshot, that documents a failure of the current test
/// function. It is in the folder that TACTUS_TEST_OUTPUT names, or else in tactus-test/ in the
/// temporary folder.
QString evidencePath(const QString &suffix);
/// Saves a screenshot, and fails the test with `message` followed by the screenshot's path.
[[noreturn]] void failWithPicture(Scene &scene, const QString &message, Caller caller);

} // namespace tactus::test
