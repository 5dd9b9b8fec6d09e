#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace fuzz {

/// Gives any bytes to a parser, and returns whether it took them. Throws if a promise is broken.
using Target = bool (*)(const QByteArray &input);

/// By the name of their folder in inputs/.
const std::map<QString, Target> &targets();

bool theme(const QByteArray &input);
bool svg(const QByteArray &input);
bool keyboard(const QByteArray &input);
bool mask(const QByteArray &input);
bool pinyin(const QByteArray &input);
bool replay(const QByteArray &input);
bool panel(const QByteArray &input);
bool calibration(const QByteArray &input);
bool scanner(const QByteArray &input);
bool text(const QByteArray &input);
bool markdown(const QByteArray &input);
bool menu(const QByteArray &input);
bool price(const QByteArray &input);
bool barcode(const QByteArray &input);
bool shop(const QByteArray &input);
bool orderCode(const QByteArray &input);

void require(bool holds, const char *promise);
/// Writes a file into a temporary folder, and returns its path.
QString saved(const QString &name, const QByteArray &bytes);

} // namespace fuzz
